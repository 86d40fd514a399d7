"""The measures and pictures of lesson 7."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import Any, SupportsFloat

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.analysis.result import Result
from cardgames.course.lesson07 import CHOICES, trials
from cardgames.course.spreads import MAID, PAPER, hand, side_by_side
from cardgames.display import charts
from cardgames.display.cards import cards, styled
from cardgames.display.html import Content, Html, tag
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import LETTERS, listing
from cardgames.notebook.markup import Drawing, Grid
from cardgames.notebook.panel import Thing
from cardgames.old_maid.rules import JOKER_DECK

GAME, TINY = cg.OldMaid(players=4), cg.OldMaid(players=3, ranks=1)
CHANGED = (
    replace(GAME, maids=2),
    replace(GAME, color_pairs=True),
    replace(GAME, ranks=JOKER_DECK),
    replace(GAME, first=1),
)
FIXES = dict(zip(CHOICES, CHANGED, strict=True))
MANY = 20_000  # games, which pin each share down to under a percentage point
PAIRS = {
    "Same rank": lambda one, other: one.rank == other.rank,
    "Same suit": lambda one, other: one.suit == other.suit,
    "Same color": lambda one, other: one.suit.red == other.suit.red,
}
Measure = Callable[[Any], float]


def gap(shares: Sequence[SupportsFloat]) -> float:
    """From the seat that loses least to the seat that loses most, in percentage points."""
    return 100 * (max(map(float, shares)) - min(map(float, shares)))


@cache
def long_run(game: cg.OldMaid) -> Sequence[Estimate]:
    return cg.simulate(game, games=MANY, seed=1).loses


def winner() -> cg.OldMaid:
    return min(FIXES.values(), key=lambda game: gap(long_run(game)))


def suggestions() -> Drawing:
    ideas = (
        ("Ana: two maids", hand("QC QS"), "“Add a second maid, and the bad luck is shared.”"),
        ("Ben: color pairs", hand("7H 7D"), "“Pairs must match in color too. A longer game evens out.”"),
        ("Cleo: a joker", hand("JOKER"), "“Use all four queens, and let a joker be the maid.”"),
        ("Dev: B starts", hand([None, None]), "“Keep the cards. Just let B draw first.”"),
    )
    alt = " ".join(f"{title}. {words}" for title, _, words in ideas)
    return Drawing(styled(side_by_side(*ideas, least=160)), alt)


def tiny_deals() -> list[tuple[list[list[str]], int]]:
    """A deal for each place that the maid can have in the deck, and its loser. No draw is left to luck."""
    aces, deals = [card for card in TINY.deck if card != MAID], []
    for place in range(len(TINY.deck)):
        deck = [*aces[:place], *TINY.maid_cards, *aces[place:]]
        hands = [deck[seat :: TINY.players] for seat in range(TINY.players)]
        start = TINY.setup([TINY.sort_out(held)[1] for held in hands])
        deals.append(([list(map(str, held)) for held in hands], cg.exact(start).loses.index(1)))
    return sorted(deals, key=lambda deal: deal[1])


def every_tiny_deal() -> Drawing:
    cells = [tag("b", f"{name} is dealt") for name in LETTERS[: TINY.players]] + [tag("b", "Loser")]
    for hands, loser in tiny_deals():
        cells += [tag("div", cards(held, maids=[MAID]), style="--card:min(36px,5vw)") for held in hands]
        cells.append(tag("b", LETTERS[loser], style="font-size:22px"))
    grid = "display:grid;grid-template-columns:3fr 3fr 2fr 2fr;align-items:center;max-width:500px"
    losers = listing(LETTERS[loser] for _, loser in tiny_deals())
    return Drawing(
        styled(tag("div", cells, style=f"{grid};{PAPER}")), f"Five deals. Their losers are {losers}."
    )


def lanes(results: Mapping[str, Sequence[SupportsFloat]], measure: Measure = gap) -> Drawing:
    """A row for each rule and a lane for each seat. The shaded band is the gap."""
    highest = max(float(getattr(share, "high", share)) for shares in results.values() for share in shares)
    reach = max(0.62, highest + 0.02)

    def x(share: SupportsFloat) -> str:
        return f"{decimal(100 * float(share) / reach)}%"

    ticks = range(0, int(100 * reach) + 1, 10 if reach < 0.65 else 20)
    axis = (tag("text", f"{tick}%", x=x(tick / 100), y=14, fill=charts.MUTED) for tick in ticks)
    rows, words = [_lane_row("How often each seat loses", axis, 20)], []
    for name, shares in results.items():
        band = {"x": x(min(map(float, shares))), "width": x(gap(shares) / 100)}
        shapes = [tag("rect", height="100%", fill="#ffe0a3", **band)]
        for seat, share in enumerate(shares):
            y, pen = 12 + 17 * seat, {"stroke": charts.COLORS[seat], "stroke_width": 2}
            if isinstance(share, Estimate):
                shapes.append(tag("line", x1=x(share.low), x2=x(share.high), y1=y, y2=y, **pen))
            shapes.append(tag("circle", cx=x(share), cy=y, r=9, fill="white", **pen))
            shapes.append(tag("text", LETTERS[seat], x=x(share), y=y + 4, font_weight=700))
        title = tag("b", name), tag("br"), f"Gap: {decimal(measure(shares))} percentage points"
        rows.append(_lane_row(title, shapes, 17 * len(shares) + 7))
        words.append(f"{name}: the seats lose {listing(f'{percent(share)}' for share in shares)}.")
    return Drawing(tag("div", rows), " ".join(words))


def _lane_row(title: Content, shapes: Content, height: int) -> Html:
    """Places are percentages, so the writing keeps its size on a phone. There the title goes on top."""
    look = f"flex:99 1 200px;min-width:0;margin:0 12px;overflow:visible;font-size:12px;fill:{charts.INK}"
    row = "display:flex;flex-wrap:wrap;align-items:center;margin:4px 0;border-radius:6px;background:#f5f7fa"
    return tag(
        "div",
        tag("div", title, style="flex:1 0 215px;padding-left:6px;box-sizing:border-box;font-size:13px"),
        tag("svg", shapes, height=height, text_anchor="middle", style=look),
        style=row,
    )


def contest(results: Mapping[str, Result], measure: Measure = gap) -> tuple[Thing, ...]:
    shares = {name: result.loses for name, result in results.items()}
    one_maid = [name for name, result in results.items() if result.game.options["maids"] == 1]
    gaps = {name: round(measure(shares[name]), 1) for name in one_maid or shares}
    best = listing(f"**{name}**" for name in gaps if gaps[name] == min(gaps.values()))
    caption = f"The smallest gap this time: {best}.{_give_or_take(*shares.values())}"
    if len(gaps) < len(shares):
        caption += (
            "\n\nTwo maids are left out of this race. With them, two players can lose one game, so every "
            "chance is bigger, and that gap does not compare with the others."
        )
    return lanes(shares, measure), caption


def _give_or_take(*rows: Sequence[SupportsFloat]) -> str:
    margins = [50 * (share.high - share.low) for row in rows for share in row if isinstance(share, Estimate)]
    if not margins:
        return ""
    return f" Each seat's share could be off by about {decimal(max(margins))} percentage points."


def before_and_after(before: Result, after: Result) -> tuple[Thing, ...]:
    fix = next((name for name, game in FIXES.items() if game == after.game), "With the change")
    shares = {"Usual rules": before.loses, fix: after.loses}
    seats = zip(LETTERS, *shares.values(), strict=False)
    rows = [[name, *(percent(share) for share in each)] for name, *each in seats]
    return lanes(shares), Grid(["Exact chance to lose", *shares], rows)


def retest(players: int = 4) -> tuple[Thing, ...]:
    usual, fixed = (long_run(cg.OldMaid(players=players, first=first)) for first in (0, 1))
    effect = "**helps**" if gap(fixed) < gap(usual) - 2 else "makes it **worse**"
    effect = effect if abs(gap(fixed) - gap(usual)) > 2 else "**hardly matters**"
    return lanes({"A draws first": usual, "B draws first": fixed}), (
        f"With {players} players, letting B start {effect}. A then loses {fixed[0]} of {MANY:,} games, "
        f"and a fair share is {percent(1 / players)}."
    )


def dealt(players: int) -> list[int]:
    return [len(GAME.deck[seat::players]) for seat in range(players)]


def odd_hands(players: int = 4, first_to_draw: int = 0) -> tuple[Thing, ...]:
    """Each hand in twos, as its player's first turn would find it if no card were passed on."""
    boxes, odd = [], []
    for seat, size in enumerate(dealt(players)):
        gives = seat == (first_to_draw - 1) % players
        held = size - gives
        odd += [LETTERS[seat]] * (held % 2)
        blocks = []
        for place in range(size):
            look = {"fill": charts.COLORS[1 if place == held - 1 and held % 2 else 0]}
            look = look if place < held else {"fill": "none", "stroke": charts.INK, "stroke_dasharray": "3 2"}
            blocks.append(
                tag("rect", x=1 + place // 2 * 14, y=6 + place % 2 * 18, width=11, height=16, rx=2, **look)
            )
        sum_up = f"{size} − 1 = {held}" if gives else str(size)
        picture = tag("svg", blocks, width=14 * (size // 2 + 1), height=46, style="display:block")
        boxes.append((LETTERS[seat], picture, (f"{sum_up}: ", tag("b", "odd") if held % 2 else "even")))
    shares = long_run(cg.OldMaid(players=players, first=first_to_draw))
    found = f"{listing(odd)} are odd" if odd else "Everybody is even"
    return Drawing(side_by_side(*boxes, least=100), f"The hands, laid out in twos. {found}."), (
        f"The dashed card is the one that {LETTERS[first_to_draw]} draws first. **{found}**, "
        f"and the gap is about **{decimal(gap(shares), 0)} percentage points**."
    )


def odd_from_the_left(players: int) -> list[int]:
    """Everyone but A gives a card before their first turn."""
    return [seat for seat, size in enumerate(dealt(players)) if (size - (seat > 0)) % 2]


def from_the_left(players: int = 4) -> tuple[Thing, ...]:
    right, left = cg.OldMaid(players=players), cg.OldMaid(players=players, draw_from="left")
    solved = players == GAME.players
    usual, changed = (cg.exact(game).loses if solved else long_run(game) for game in (right, left))
    odd = odd_from_the_left(players)
    even = listing(LETTERS[seat] for seat in range(players) if seat not in odd)
    found = (
        f"{even} are even and the others odd, so it is **not fair**."
        if len(odd) < players
        else "Everybody is odd. That is **nearly fair**, just like everybody even."
    )
    shares = listing(percent(share) for share in changed)
    return lanes({"From the right": usual, "From the left": changed}), (
        f"{found} From the left, the seats lose {shares}.{_give_or_take(changed)}"
    )


def my_game(game: cg.OldMaid) -> tuple[Thing, ...]:
    """A game whose class has its own `is_pair`, beside the usual rules."""
    usual = cg.OldMaid(players=game.players)
    new_pairs = any(game.can_pair(*two) != usual.can_pair(*two) for two in combinations(usual.deck, 2))
    built_in = replace(usual, first=game.first, draw_from=game.draw_from)
    mine = trials.own_losses(game) if new_pairs else long_run(built_in)
    if mine is None:
        return (
            f"One of your games was still going after {trials.MOST_DRAWS:,} draws. Try a rule that "
            f"makes pairs more easily.",
        )
    changes = new_pairs + (game.first != usual.first) + (game.draw_from != usual.draw_from)
    advice = {
        0: "You have changed nothing yet.",
        1: "You changed **one thing**, as a good experiment does.",
    }.get(changes, f"You changed **{changes} things**. If the gap moved, which of them did it?")
    played = trials.GAMES if new_pairs else MANY
    luck = trials.gap_by_luck(game.players, played)
    return lanes({"Usual rules": long_run(usual), "Your rules": mine}), (
        f"{advice} Your rules were played {played:,} times.{_give_or_take(mine)} "
        f"Even fair seats would show a gap of about {decimal(luck)}, on average."
    )


def two_groups(control: Sequence[str], treatment: Sequence[str]) -> tuple[Thing, ...]:
    """A square for each table that shuffles badly, and a dot for each other one."""
    looks = {"bad": f"background:{charts.COLORS[4]}", "good": "background:#9cc3e4;border-radius:50%"}
    panels = []
    for title, group in ("Control", control), ("Treatment", treatment):
        marks = (tag("span", style=f"width:14px;height:14px;{looks[table]}") for table in sorted(group))
        picture = tag("div", marks, style="display:flex;flex-wrap:wrap;gap:3px;margin:6px 0")
        panels.append((title, picture, f"{group.count('bad')} of {len(group)} shuffle badly"))
    apart = gap([group.count("bad") / len(group) for group in (control, treatment)])
    return Drawing(side_by_side(*panels), " ".join(f"{title}: {words}." for title, _, words in panels)), (
        "Each square is a table that shuffles badly. Their shares of the two groups are "
        f"**{decimal(apart, 0)} percentage points** apart. Bigger groups tend to be more alike, even in "
        "ways that nobody thought to check."
    )


def in_symbols(before: Result, after: Result) -> str:
    control, treated = (round(100 * float(result.loses[0]), 1) for result in (before, after))
    runs = [
        [
            cg.simulate(each.game, games=1000, seed=2 * run + side).loses[0]
            for side, each in enumerate((before, after))
        ]
        for run in range(3)
    ]
    drops = listing(decimal(100 * (usual - fixed), 0) for usual, fixed in runs)
    return (
        f"- The effect of our winning idea on A's losses is {treated}% − {control}%: a drop of "
        f"**{decimal(control - treated)} percentage points**.\n"
        f"- Three replications, each with 1,000 games each way, find drops of {drops} percentage points. "
        "The size wobbles, but the drop comes back."
    )
