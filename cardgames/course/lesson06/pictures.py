"""The counts and pictures of lesson 6."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.analysis.result import Result
from cardgames.analysis.simulation import Simulation
from cardgames.display import charts
from cardgames.display.cards import cards, styled
from cardgames.display.html import joined, tag
from cardgames.engine.cards import Hand, without
from cardgames.engine.game import Record
from cardgames.engine.words import LETTERS, count, listing
from cardgames.notebook.markup import Drawing, Grid, Html
from cardgames.notebook.panel import Thing

GAME, TINY, MAID = cg.OldMaid(players=4), cg.OldMaid(players=2, ranks=1), "QC"
TABLE_SIZES = list(GAME.declared()["players"].values or ())
EVENING = range(301, 331)  # seeds of an evening that was picked to point at the wrong seat
RARE = 0.05  # A result counts as evidence if a fair game gives it less often than this.
TRIES = 10_000
TEXT = {"font_family": charts.FONT, "text_anchor": "middle", "fill": charts.INK, "font_size": 14}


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
        row = tag("div", cards([MAID] * losses, maids=[MAID]), style="--card:34px")
        rows.append(
            tag("div", name, row, style="display:flex;align-items:center;margin:4px 0;font-size:15px")
        )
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
                cards(hand, maids=[MAID]),
                style="display:flex;align-items:center;gap:4px",
            )
            for name, hand in zip(LETTERS, hands, strict=False)
        )
        frame = "border:1px solid #cbd2d9;border-radius:8px;padding:2px 6px 6px;--card:30px"
        boxes.append(tag("div", tag("small", f"Deal {number}"), rows, style=frame))
        words.append(f"Deal {number}: A has {listing(card.label for card in hands[0])}.")
    return Drawing(styled(tag("div", boxes, style="display:flex;flex-wrap:wrap;gap:6px")), " ".join(words))


def seat_chart(result: Simulation, exact: Result | None = None) -> tuple[Thing, ...]:
    seats, fair = LETTERS[: result.game.players], 1 / result.game.players
    labels = [f"{name}<br>lost {result.counts['loses'][seat]:,}" for seat, name in enumerate(seats)]
    title = f"Who lost, in {count(result.games, 'game')}"
    chart = charts.figure(title, y="Share of games lost", percent=True, top=0.5 if exact else 0.8)
    charts.add_bars(chart, labels, result.loses, "experiment" if exact else "")
    charts.add_level(chart, fair, f"a fair share, {fair:.0%}")
    if exact:
        charts.add_marks(chart, labels, exact.loses)
        rows = [["Experiment", *result.loses], ["Exact", *(f"{chance:.1%}" for chance in exact.loses)]]
        return chart, Grid(["", *seats], rows)
    clear = [
        name for name, share in zip(seats, result.loses, strict=True) if not share.low < fair < share.high
    ]
    if not clear:
        return chart, "Every interval still touches the dashed line. **Too early to tell.**"
    missed = f"The dashed line misses the interval of **{listing(clear)}**"
    if by_luck(max(result.counts["loses"].values()), result.games, len(seats)) < RARE:
        return chart, f"{missed}, and our simulation test agrees: this is **evidence of unfair seats**."
    return chart, (
        f"{missed}. That is **only a hint**: with {len(seats)} intervals, luck can push one off the line. "
        "Our simulation test finds no evidence yet."
    )


def most_losses(chances: Sequence[float], games: int, seed: int = 0) -> NDArray[np.int64]:
    """The losses of the biggest loser, on each of many evenings with these chances."""
    return np.array(np.random.default_rng(seed).multinomial(games, chances, TRIES).max(axis=1))


def if_fair(games: int, players: int = GAME.players) -> NDArray[np.int64]:
    return most_losses([1 / players] * players, games)


def by_luck(losses: int, games: int, players: int = GAME.players) -> Estimate:
    """How often a fair game makes somebody lose at least so many."""
    return Estimate.share(int((if_fair(games, players) >= losses).sum()), TRIES)


def fair_evenings(losses: int = 11) -> tuple[Thing, ...]:
    return dot_plot(if_fair(len(EVENING)).tolist(), losses, by_luck(losses, len(EVENING)))


def dot_plot(evenings: Sequence[int], losses: int, share: float) -> tuple[Thing, ...]:
    """A dot for each of the first 100 evenings at a fair table, placed by its biggest loser."""
    games, shown = len(EVENING), Counter(evenings[:100])
    columns, floor, shapes = range(8, 19), 16 * -(-max(shown.values()) // 3) + 34, []
    for place, most in enumerate(columns):
        x = 40 + 70 * place
        look = {"fill": charts.COLORS[4] if most >= losses else "white", "stroke": charts.MUTED}
        for dot in range(shown[most]):
            shapes.append(
                tag("circle", cx=x + 16 * (dot % 3 - 1), cy=floor - 10 - 16 * (dot // 3), r=6.5, **look)
            )
        shapes.append(tag("text", str(most), x=x, y=floor + 20, **TEXT))
        if most == losses:
            shapes.append(tag("path", d=f"M{x - 35} 4V{floor}", stroke=charts.INK, stroke_dasharray="5 4"))
            shapes.append(
                tag("text", f"{losses} or more →", x=x - 28, y=18, **TEXT | {"text_anchor": "start"})
            )
    shapes.append(tag("path", d=f"M5 {floor}H775", stroke=charts.MUTED))
    shapes.append(
        tag("text", f"Games lost by the evening's biggest loser, out of {games}", x=390, y=floor + 44, **TEXT)
    )
    found = f"{sum(most >= losses for most in shown.elements())} of these {shown.total()} fair evenings"
    chance = Estimate.share(share * len(evenings), len(evenings))
    judged = "That is rare, so it **would be evidence**." if chance < RARE else "**Luck could well do that.**"
    picture = tag("svg", shapes, viewBox=f"0 0 780 {floor + 52}", width="100%")
    return (
        Drawing(picture, f"A dot plot. Somebody loses {losses} or more on {found}."),
        f"Somebody loses {losses} or more on **{found}** (the filled dots). "
        f"Over {len(evenings):,} fair evenings, it is {chance}. {judged}",
    )


def wrong_seat(games: int) -> Estimate:
    """How often an evening of the real game has a bigger loser than the worst seat."""
    chances = cg.exact(GAME).loses
    losses = np.random.default_rng(2).multinomial(games, chances, TRIES)
    return Estimate.share(int((losses.max(axis=1) > losses[:, np.argmax(chances)]).sum()), TRIES)


def enough_losses(games: int) -> int:
    """The fewest losses that count as evidence."""
    fair = if_fair(games)
    return next(losses for losses in range(games + 2) if (fair >= losses).mean() < RARE)


@cache
def power(games: int) -> Estimate:
    """How often the test, after so many real games, finds that the seats are not fair."""
    real = most_losses(cg.exact(GAME).loses, games, seed=1)
    return Estimate.share(int((real >= enough_losses(games)).sum()), TRIES)


def power_chart() -> tuple[Thing, ...]:
    sizes = (10, 30, 60, 100, 150, 200, 300)
    chart = charts.figure("Will the test notice?", y="Tests that notice", percent=True, top=1.1)
    charts.add_bars(chart, [f"{games} games" for games in sizes], map(power, sizes))
    enough = next(games for games in sizes if power(games) >= 0.8)
    return chart, (
        f"With {len(EVENING)} games, the test notices only about {power(len(EVENING)):.0%} of the time. With "
        f"{enough} games, it notices about {power(enough):.0%} of the time. That is a job for a whole class!"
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
    panels = []
    for title, hand, words in (
        ("Odd: down to one card", "5H", "Only a five gets you out."),
        (
            "Even: down to two cards",
            "5H 9S",
            joined(
                "A five ",
                tag("b", "or"),
                " a nine makes a pair. Then your neighbor must take your last card, even if it is the maid.",
            ),
        ),
    ):
        inside = tag("b", title), tag("div", cards(hand), style="margin:6px 0"), words
        panels.append(
            tag("div", inside, style="flex:1 1 240px;padding:8px 12px;border-radius:8px;background:#f5f7fa")
        )
    first_out = cg.exact(GAME).first_out
    odd, dealt = odd_seats(GAME), len(GAME.deck[:: GAME.players])
    even = [seat for seat in range(GAME.players) if seat not in odd]
    return (
        "**Each row is all odd, or all even.** Between your turns you gain one card and give one away, "
        "and pairs go two at a time. So odd stays odd, and even stays even.",
        f"A is dealt {dealt}, an odd number. D is dealt {dealt - 1}, "
        "but gives one to A before having a turn. B and C are even. That matters near the end:",
        Html(styled(tag("div", panels, style="display:flex;flex-wrap:wrap;gap:10px"))),
        "An even hand has two ways out, and an odd hand has one. "
        f"So **{listing(LETTERS[s] for s in even)}**, the even seats, "
        f"are first out in **{sum(first_out[s] for s in even):.0%}** of games.",
        f"That leaves **{listing(LETTERS[s] for s in odd)}** to fight over the maid. "
        "Odd stays odd only until somebody is out, but by then the harm is done.",
    )


def other_table(players: int = 4) -> tuple[Thing, ...]:
    game = cg.OldMaid(players=players)
    result, odd = cg.simulate(game, games=10_000, seed=1), odd_seats(game)
    title = f"Who lost, in {result.games:,} games with {players} players"
    chart = charts.figure(title, y="Share of games lost", percent=True, top=0.6)
    for style, name in enumerate(("even seat", "odd seat")):
        if seats := [seat for seat in range(players) if (seat in odd) == style]:
            shares = [result.loses[seat] for seat in seats]
            charts.add_bars(chart, [LETTERS[seat] for seat in seats], shares, name, style, offsetgroup="all")
    charts.add_level(chart, 1 / players, "a fair share").update_xaxes(categoryorder="category ascending")
    if len(odd) in (0, players):
        return chart, f"Every seat is {'odd' if odd else 'even'}, so this table is **nearly fair**."
    return chart, f"The odd seats are **{listing(LETTERS[seat] for seat in odd)}**, and they lose the most."


def in_symbols(share: float, evenings: int) -> str:
    games, losses = len(EVENING), max(evening())
    return (
        f"- D's evening has a p-value of P(the biggest loser loses {losses} or more, if the seats are "
        f"fair), which is **{Estimate.share(share * evenings, evenings)}**. So we do not reject H₀.\n"
        f"- Yet H₀ is false! With {games} games, the power is only **{power(games)}**, so a miss was likely "
        f"all along."
    )
