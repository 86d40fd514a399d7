"""The counts and pictures of lesson 6."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations

import cardgames as cg
from cardgames.analysis.result import Result
from cardgames.analysis.simulation import Simulation
from cardgames.course.lesson06.counting import RARE, some_seat_loses, surprising
from cardgames.course.spreads import hand, side_by_side
from cardgames.display import charts
from cardgames.display.cards import cards, styled
from cardgames.display.html import joined, tag
from cardgames.engine.cards import Hand, without
from cardgames.engine.game import Record
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import LETTERS, count, listing
from cardgames.notebook.markup import Drawing, Grid, Html
from cardgames.notebook.panel import Thing

GAME, TINY, MAID = cg.OldMaid(players=4), cg.OldMaid(players=2, ranks=1), "QC"
EVENING = range(301, 331)  # seeds of an evening that was picked to point at the wrong seat
RING = f"box-shadow:inset 0 0 0 1px {charts.MUTED}"
HEAP = "display:flex;flex-wrap:wrap-reverse;max-width:45px;width:85%;margin:0 auto 3px"  # dots, three abreast


@cache
def evening() -> list[int]:
    """How many games each seat lost."""
    losers = Counter(cg.play(GAME, seed=seed).states[-1].losers[0] for seed in EVENING)
    return [losers[seat] for seat in range(GAME.players)]


def score_sheet() -> Drawing:
    """The evening's losses, with a maid for each."""
    rows = []
    for seat, losses in enumerate(evening()):
        name = tag("b", f"{LETTERS[seat]} lost {losses}", style="flex:0 0 90px")
        maids = tag("div", cards([MAID] * losses, maids=[MAID]), style="flex:1 1 200px;--card:min(34px,5vw)")
        row = "display:flex;flex-wrap:wrap;align-items:center;margin:4px 0;font-size:15px"
        rows.append(tag("div", name, maids, style=row))
    told = listing(f"{LETTERS[seat]} lost {losses}" for seat, losses in enumerate(evening()))
    return Drawing(styled(joined(rows)), f"A score sheet of {len(EVENING)} games: {told}.")


def tiny_deals() -> list[tuple[Hand, Hand]]:
    """Every way to deal the five cards: three to A, and two to B."""
    return [(mine, without(TINY.deck, mine)) for mine in combinations(TINY.deck, 3)]


def every_deal() -> Drawing:
    boxes, words = [], []
    for number, hands in enumerate(tiny_deals(), 1):
        rows = (
            tag(
                "div",
                tag("b", name),
                cards(held, maids=[MAID]),
                style="display:flex;align-items:center;gap:4px",
            )
            for name, held in zip(LETTERS, hands, strict=False)
        )
        frame = "border:1px solid #cbd2d9;border-radius:8px;padding:2px 6px 6px;--card:min(30px,5vw)"
        boxes.append(tag("div", tag("small", f"Deal {number}"), rows, style=frame))
        words.append(f"Deal {number}: A has {listing(card.label for card in hands[0])}.")
    return Drawing(styled(tag("div", boxes, style="display:flex;flex-wrap:wrap;gap:6px")), " ".join(words))


def seat_chart(result: Simulation, exact: Result | None = None) -> tuple[Thing, ...]:
    seats, fair = LETTERS[: result.game.players], 1 / result.game.players
    labels = [f"{name}<br>lost {result.counts['loses'][seat]:,}" for seat, name in enumerate(seats)]
    title = f"Who lost, in {count(result.games, 'game')}"
    chart = charts.figure(title, y="Share of games lost", percent=True, top=0.5 if exact else 0.8)
    charts.add_bars(chart, labels, result.loses, "experiment" if exact else "")
    charts.add_level(chart, fair, f"a fair share, {percent(fair, 0)}")
    if exact:
        charts.add_marks(chart, labels, exact.loses)
        rows = [[name, result.loses[seat], percent(exact.loses[seat])] for seat, name in enumerate(seats)]
        return chart, Grid(["Seat", "Experiment", "Exact"], rows)
    clear = [
        name for name, share in zip(seats, result.loses, strict=True) if not share.low < fair < share.high
    ]
    if not clear:
        return chart, "Every interval still touches the dashed line. **Too early to tell.**"
    missed = f"The dashed line misses the interval{'s' if len(clear) > 1 else ''} of **{listing(clear)}**"
    if some_seat_loses(max(result.counts["loses"].values()), result.games, [fair] * len(seats)) < RARE:
        return chart, f"{missed}, and our test agrees: this is **evidence of unfair seats**."
    return chart, (
        f"{missed}. That is **only a hint**: with {len(seats)} intervals, luck can push one off the line. "
        "Our test finds no evidence yet."
    )


def dot_plot(evenings: Sequence[int], losses: int, share: float) -> tuple[Thing, ...]:
    """A dot for each of the first 100 evenings at a fair table, placed by its biggest loser."""
    games, shown = len(EVENING), Counter(evenings[:100])
    columns = []
    for most in range(8, 19):
        fill = charts.COLORS[4] if most >= losses else "white"
        dot = f"width:33%;aspect-ratio:1;border-radius:50%;background:{fill};{RING}"
        heap = tag("div", [tag("i", style=dot)] * shown[most], style=HEAP)
        edge = f"border-left:1px dashed {charts.INK if most == losses else 'transparent'}"
        foot = tag("div", str(most), style=f"border-top:1px solid {charts.MUTED}")
        columns.append(tag("div", heap, foot, style=f"display:grid;align-content:end;{edge}"))
    picture = tag(
        "div",
        tag("div", columns, style="display:grid;grid-template-columns:repeat(11,1fr)"),
        f"Games lost by the evening's biggest loser, out of {games}",
        style="text-align:center;font-size:14px",
    )
    found = f"{sum(most >= losses for most in shown.elements())} of these {shown.total()} fair evenings"
    chance = some_seat_loses(losses, games)
    rare = f"That is under {percent(RARE, 0)}, so it **would be evidence**."
    judged = rare if chance < RARE else "**Luck could well do that.**"
    return (
        Drawing(picture, f"A dot plot. Somebody loses {losses} or more on {found}."),
        f"Somebody loses {losses} or more on **{found}** (the filled dots, past the dashed line). "
        f"In all, it happened on {decimal(share * len(evenings), 0)} of {len(evenings):,}. "
        f"Counting every way that the hat can go gives a chance of **{percent(chance)}**. {judged}",
    )


@cache
def power(games: int) -> float:
    """How often the test, after so many real games, finds that the seats are not fair."""
    return some_seat_loses(surprising(games), games, cg.exact(GAME).loses)


def power_chart() -> tuple[Thing, ...]:
    sizes = (10, 30, 60, 100, 150, 200)
    chart = charts.figure(
        "Will the test notice?", x="Games played", y="Tests that notice", percent=True, top=1.1
    )
    charts.add_bars(chart, sizes, map(power, sizes), text=[percent(power(games), 0) for games in sizes])
    chart.update_xaxes(type="category")
    enough = next(games for games in sizes if power(games) >= 0.8)
    return chart, (
        f"With {len(EVENING)} games, the test notices only about {percent(power(len(EVENING)), 0)} of the "
        f"time. With {enough} games, it notices about {percent(power(enough), 0)} of the time. That is a "
        "job for a whole class!"
    )


def sizes_at_own_turns(record: Record) -> list[list[int]]:
    """For each seat, the cards that it holds as each of its turns begins, until somebody is out."""
    turns = [state for state in record.states if all(state.hands)]
    return [[len(s.hands[seat]) for s in turns if s.turn == seat] for seat in range(record.game.players)]


def odd_seats(game: cg.OldMaid) -> list[int]:
    """Pairs go two at a time, so the deal decides, except that the last seat gives a card first."""
    dealt = [len(game.deck[seat :: game.players]) for seat in range(game.players)]
    return [seat for seat, size in enumerate(dealt) if (size - (seat == game.players - 1)) % 2]


def hand_sizes(record: Record) -> Drawing:
    rows, words = [], []
    for name, sizes in zip(LETTERS, sizes_at_own_turns(record), strict=False):
        chips = []
        for size in sizes:
            shape = (
                f"border-radius:{'3px' if size % 2 else '50%'};width:32px;line-height:32px;text-align:center"
            )
            color = charts.faded(charts.COLORS[size % 2], 0.35)
            chips.append(tag("b", str(size), style=f"{shape};background:{color}"))
        row = tag("b", name, style="width:24px"), chips
        rows.append(
            tag("div", row, style="display:flex;flex-wrap:wrap;align-items:center;gap:5px;margin:6px 0")
        )
        words.append(f"{name} holds {listing(sizes) or 'no turn yet'}.")
    return Drawing(joined(rows), f"Cards at the start of each turn. {' '.join(words)}")


def last_steps() -> tuple[Thing, ...]:
    """Why an even hand gets out sooner."""
    either = "A five ", tag("b", "or"), " a nine makes a pair. "
    taken = "Then your neighbor must take your last card, even if it is the maid."
    panels = side_by_side(
        ("Odd: down to one card", hand("5H"), "Only a five gets you out."),
        ("Even: down to two cards", hand("5H 9S"), (either, taken)),
    )
    first_out = cg.exact(GAME).first_out
    odd, dealt = odd_seats(GAME), len(GAME.deck[:: GAME.players])
    even = [seat for seat in range(GAME.players) if seat not in odd]
    return (
        "**Each row is all odd, or all even.** Between your turns you gain one card and give one away, "
        "and pairs go two at a time. So odd stays odd, and even stays even.",
        f"A is dealt {dealt}, an odd number. D is dealt {dealt - 1}, "
        "but gives one to A before having a turn. B and C are even. That matters near the end:",
        Html(styled(panels)),
        "An even hand has two ways out, and an odd hand has one. "
        f"So **{listing(LETTERS[s] for s in even)}**, the even seats, "
        f"are first out in **{percent(sum(first_out[s] for s in even), 0)}** of games.",
        f"That leaves **{listing(LETTERS[s] for s in odd)}** to fight over the maid. "
        "Odd stays odd only until somebody is out, but by then the harm is done.",
    )


def in_symbols(share: float, evenings: int) -> str:
    games, losses = len(EVENING), max(evening())
    return (
        f"- D's evening has a p-value of P(the biggest loser loses {losses} or more, if the seats are "
        f"fair). Counting every way that the hat can go gives **{percent(some_seat_loses(losses, games))}**. "
        f"That is far above {percent(RARE, 0)}, so we do not reject H₀.\n"
        f"- Where there is too much to count, a simulation stands in. Ours had "
        f"{decimal(share * evenings, 0)} such evenings in {evenings:,}.\n"
        f"- Yet H₀ is false! With {games} games, the power is only **{percent(power(games), 0)}**, so a "
        "miss was likely all along."
    )
