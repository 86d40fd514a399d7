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
from cardgames.display.cards import styled
from cardgames.display.html import tag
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
        cells += [hand(held, size=36) for held in hands] + [tag("b", LETTERS[loser], style="font-size:22px")]
    grid = f"display:grid;grid-template-columns:repeat(4,1fr);align-items:center;max-width:500px;{PAPER}"
    losers = listing(LETTERS[loser] for _, loser in tiny_deals())
    return Drawing(styled(tag("div", cells, style=grid)), f"Five deals. Their losers are {losers}.")


def lanes(results: Mapping[str, Sequence[SupportsFloat]], measure: Measure = gap) -> Drawing:
    """A row for each rule and a lane for each seat. The shaded band is the gap."""
    highest = max(float(getattr(share, "high", share)) for shares in results.values() for share in shares)
    reach = max(0.6, highest + 0.02)
    shapes, words, top = [], [], 46

    def x(share: SupportsFloat) -> float:
        return round(200 + 470 * float(share) / reach, 1)

    for name, shares in results.items():
        height = 17 * len(shares) + 10
        left, right, middle = min(map(x, shares)), max(map(x, shares)), top + height / 2 + 5
        shapes.append(tag("rect", y=top, width=780, height=height, rx=6, fill="#f5f7fa"))
        shapes.append(tag("rect", x=left, y=top, width=right - left, height=height, fill="#ffe0a3"))
        shapes.append(tag("text", name, x=8, y=middle, text_anchor="start", font_weight=700))
        shapes.append(
            tag("text", f"{measure(shares):.1f}", x=772, y=middle, text_anchor="end", font_weight=700)
        )
        for seat, share in enumerate(shares):
            y, color = top + 13.5 + 17 * seat, charts.COLORS[seat]
            if isinstance(share, Estimate):
                shapes.append(
                    tag("path", d=f"M{x(share.low)} {y}H{x(share.high)}", stroke=color, stroke_width=2)
                )
            shapes.append(tag("circle", cx=x(share), cy=y, r=9, fill="white", stroke=color, stroke_width=2))
            shapes.append(tag("text", LETTERS[seat], x=x(share), y=y + 4, font_size=12, font_weight=700))
        words.append(f"{name}: the seats lose {listing(f'{float(share):.1%}' for share in shares)}.")
        top += height + 6
    shapes.append(tag("text", "How often each seat loses", x=435, y=15, font_weight=700))
    shapes.append(tag("text", "Gap (percentage points)", x=772, y=15, text_anchor="end", font_weight=700))
    for tenth in range(int(10 * min(reach, 1)) + 1):
        shapes.append(tag("text", f"{tenth}0%" if tenth else "0%", x=x(tenth / 10), y=38, fill=charts.MUTED))
    look = {"text_anchor": "middle", "font_family": charts.FONT, "font_size": 14, "fill": charts.INK}
    return Drawing(tag("svg", shapes, viewBox=f"0 0 780 {top}", width="100%", **look), " ".join(words))


def contest(results: Mapping[str, Result], measure: Measure = gap) -> tuple[Thing, ...]:
    shares = {name: result.loses for name, result in results.items()}
    gaps = {name: round(measure(each), 1) for name, each in shares.items()}
    best = listing(f"**{name}**" for name in gaps if gaps[name] == min(gaps.values()))
    caption = f"The smallest gap this time: {best}.{_give_or_take(*shares.values())}"
    if any(result.game.options["maids"] > 1 for result in results.values()):
        caption += (
            "\n\nCareful with two maids: two players can lose one game, so every chance is bigger, "
            "and that gap does not compare with the others."
        )
    return lanes(shares, measure), caption


def _give_or_take(*rows: Sequence[SupportsFloat]) -> str:
    margins = [50 * (share.high - share.low) for row in rows for share in row if isinstance(share, Estimate)]
    if not margins:
        return ""
    return f" Each seat's share could be off by about {max(margins):.1f} percentage points."


def before_and_after(before: Result, after: Result) -> tuple[Thing, ...]:
    fix = next((name for name, game in FIXES.items() if game == after.game), "With the change")
    shares = {"Usual rules": before.loses, fix: after.loses}
    rows = [[name, *(f"{float(share):.1%}" for share in each)] for name, each in shares.items()]
    return lanes(shares), Grid(["Exact chance to lose", *LETTERS[: before.game.players]], rows)


def retest(players: int = 4) -> tuple[Thing, ...]:
    usual, fixed = (long_run(cg.OldMaid(players=players, first=first)) for first in (0, 1))
    effect = "**helps**" if gap(fixed) < gap(usual) - 2 else "makes it **worse**"
    effect = effect if abs(gap(fixed) - gap(usual)) > 2 else "**hardly matters**"
    return lanes({"A draws first": usual, "B draws first": fixed}), (
        f"With {players} players, letting B start {effect}. A then loses {fixed[0]} of {MANY:,} games, "
        f"and a fair share is {1 / players:.1%}."
    )


def dealt(players: int) -> list[int]:
    return [len(GAME.deck[seat::players]) for seat in range(players)]


def best_starter(players: int) -> int:
    """The seat that draws from the one hand that was dealt an odd number."""
    return next(seat + 1 for seat, size in enumerate(dealt(players)) if size % 2) % players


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
        f"and the gap is about **{gap(shares):.0f} percentage points**."
    )


def every_starter() -> tuple[Thing, ...]:
    rows, mark = [], set()
    for row, players in enumerate(range(3, 7)):
        gaps = [gap(long_run(cg.OldMaid(players=players, first=first))) for first in range(players)]
        rows.append([f"{players} players", *(f"{each:.0f}" for each in gaps), *[""] * (6 - players)])
        mark.add((row, 1 + gaps.index(min(gaps))))
    claim = "If odd seats are the trouble, each size of table has just **one** good starter."
    return (
        claim,
        Grid(["First to draw", *LETTERS[:6]], rows, mark),
        (
            f"Each number is a gap, from {MANY:,} games, give or take a percentage point. "
            "The smallest in each row is marked."
        ),
    )


def my_rules(result: Result) -> tuple[Thing, ...]:
    usual = long_run(cg.OldMaid(players=result.game.players))
    return lanes({"Usual rules": usual, "Your rules": result.loses}), _give_or_take(usual, result.loses)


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
    shares = listing(f"{float(share):.1%}" for share in changed)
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
        1: "You changed **one thing**, so this is a fair test.",
    }.get(changes, f"You changed **{changes} things**. If the gap moved, which of them did it?")
    played = trials.GAMES if new_pairs else MANY
    return lanes({"Usual rules": long_run(usual), "Your rules": mine}), (
        f"{advice} Your rules were played {played:,} times.{_give_or_take(mine)}"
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
        f"The squares shuffle badly. Their shares of the two groups are **{apart:.0f} percentage points** "
        f"apart. Bigger groups tend to be more alike, even in ways that nobody thought to check."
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
    drops = listing(f"{100 * (usual - fixed):.0f}" for usual, fixed in runs)
    return (
        f"- The effect of our winning idea on A's losses is {treated}% − {control}%: a drop of "
        f"**{control - treated:.1f} percentage points**.\n"
        f"- Three replications, each with 1,000 games each way, find drops of {drops} percentage points. "
        "The size wobbles, but the drop comes back."
    )
