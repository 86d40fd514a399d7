"""The pictures of lesson 8."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate
from textwrap import wrap
from typing import TypeVar

import plotly.graph_objects as go

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.course.lesson08 import trials
from cardgames.course.spreads import deck_grid
from cardgames.display import charts
from cardgames.display.cards import styled
from cardgames.display.html import Html, tag
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import LETTERS, listing
from cardgames.notebook.markup import Drawing
from cardgames.notebook.panel import Thing
from cardgames.notebook.tree import Branch, tree

SCENE = trials.GAME.setup(["3H 8C KD QC", "3S", "8S", "KS"], turn=0)
SIZES = {", ".join(map(str, sizes)): sizes for sizes in [(4, 1, 1, 1), (3, 2, 1, 1), (2, 2, 2, 1)]}
PERCENTS = {f"{tenths}0%" if tenths else "0%": tenths / 10 for tenths in range(11)}
MAIDS, OTHERS = 20, 80  # in the crowd of 100 draws

Item = TypeVar("Item")


def still_out() -> Drawing:
    held = sorted(card for hand in SCENE.hands for card in hand)
    alt = f"The deck. Every card has been laid, except {listing(card.label for card in held)}."
    return Drawing(styled(deck_grid(held)), alt)


def split(cards: Sequence[Item], sizes: Sequence[int]) -> list[Sequence[Item]]:
    return [cards[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)]


def _short_lines(chart: go.Figure) -> go.Figure:
    """A phone turns the bars' names sideways, and long ones would leave no room for the bars."""
    names = chart.data[0].x
    return chart.update_xaxes(tickvals=names, ticktext=["<br>".join(wrap(name, 16)) for name in names])


def suspects(has_her: Sequence[int], sizes: Sequence[int]) -> tuple[Thing, ...]:
    labels = [f"{name} holds {size}" for name, size in zip(LETTERS, sizes, strict=False)]
    chart = charts.figure("Who has her?", y="Chance", percent=True, top=1.12)
    for name, ways, style in ("if you ignore the pairs", sizes, 1), ("if you track them", has_her, 0):
        chances = [each / sum(ways) for each in ways]
        charts.add_bars(chart, labels, chances, name, style, text=[percent(chance, 0) for chance in chances])
    doubt = " We count each way as equally likely. Someone who had watched the draws might know more."
    return (
        chart,
        f"Of the {sum(has_her):,} ways that leave no pair in any hand, A has her in **{has_her[0]:,}**."
        + doubt * (max(has_her) < sum(has_her)),
    )


def detectives() -> tuple[Thing, ...]:
    asked, right = trials.guesses()
    title = f"Three detectives, in {asked} games"
    chart = charts.figure(title, y="Named the right player", percent=True, top=0.8)
    blind, biggest, tracking = right.values()
    return _short_lines(charts.add_bars(chart, right, right.values())), (
        f"A blind guess is right {blind} of the time, and the tracker {tracking}. Just picking the "
        f"biggest hand gets {biggest}, for the reason you found: it is hard to hold many cards without her. "
        "This experiment is too small to say whether that is any worse than tracking."
        "\n\nThe thin lines, and ± (“give or take”), show how far off an experiment might be. "
        "A detective with several equal suspects gets part of the credit, so the blind score hardly varies."
    )


def _face(x: int, y: int, flinch: bool) -> Html:
    eyes = "M-5 -3h.1M5 -3h.1"
    mouth = tag("ellipse", cy=6, rx=3.5, ry=4.5) if flinch else tag("path", d="M-5 6h10", stroke="#7b8794")
    head = tag("circle", r=15, fill="#ffc266" if flinch else "#e4e7eb")
    look = {"stroke": charts.INK if flinch else "#7b8794", "stroke_width": 4, "stroke_linecap": "round"}
    return tag("g", head, tag("path", d=eyes, **look), mouth, transform=f"translate({x} {y})")


def flinches(at_the_maid: float, at_another: float) -> tuple[int, int]:
    return round(MAIDS * at_the_maid), round(OTHERS * at_another)


def crowd(at_the_maid: float = trials.TELLS[0], at_another: float = trials.TELLS[1]) -> tuple[Thing, ...]:
    """A hundred faces, in rows of five, so that equal chances fill both groups to the same height."""
    true, false = flinches(at_the_maid, at_another)
    titles, groups, counts = [], [], []
    for size, flinching, title in ((MAIDS, true, "the maid"), (OTHERS, false, "another card")):
        columns = size // 5
        faces = (_face(18 + n % columns * 36, 18 + n // columns * 36, n < flinching) for n in range(size))
        titles.append(tag("b", f"{size} drew {title}"))
        groups.append(tag("svg", faces, viewBox=f"0 0 {36 * columns} 180", width="100%", fill=charts.INK))
        counts.append(tag("span", f"{flinching} flinch"))
    grid = "display:grid;grid-template-columns:19% 76%;gap:4px 5%;align-items:end;font-size:min(15px,3.4vw)"
    alt = f"{true} of {MAIDS} faces flinch at the maid, and {false} of {OTHERS} flinch at another card."
    return (Drawing(tag("div", titles, groups, counts, style=grid), alt),)


def read_the_crowd(flinch_at_the_maid: float = 0.7, flinch_at_another_card: float = 0.1) -> tuple[Thing, ...]:
    true, false = flinches(flinch_at_the_maid, flinch_at_another_card)
    calm = MAIDS - true, OTHERS - false
    chances = [
        f"{name}: "
        + (
            f"{maid} of {maid + other} = **{percent(maid / (maid + other), 0)}**"
            if maid + other
            else "never seen"
        )
        for name, (maid, other) in {"after a flinch": (true, false), "after a calm face": calm}.items()
    ]
    if flinch_at_the_maid == flinch_at_another_card:
        moral = "This is as good as a **straight face**: the face and the card are **independent**."
    elif flinch_at_the_maid > flinch_at_another_card:
        moral = "This is a **tell**: a flinch makes the maid more likely."
    else:
        moral = "This is a **bluff**. But once you know the trick, a calm face makes her more likely."
    before = f"before you look: **{percent(MAIDS / (MAIDS + OTHERS), 0)}**"
    listed = "\n".join(f"- The chance of the maid {line}" for line in (before, *chances))
    return *crowd(flinch_at_the_maid, flinch_at_another_card), listed, moral


def bayes_tree(rule: Callable[[float, float, float], float], maid: float) -> tuple[Thing, ...]:
    def faces(card: float, flinch: float) -> list[Branch]:
        return [
            Branch(
                f"Flinch\n{percent(card, 0)} × {percent(flinch, 0)} = {percent(card * flinch)}",
                flinch,
                style=1,
            ),
            Branch("Calm", 1 - flinch),
        ]

    at_the_maid, at_another = trials.TELLS
    cards = [
        Branch("The maid", maid, faces(maid, at_the_maid)),
        Branch("Another card", 1 - maid, faces(1 - maid, at_another)),
    ]
    true, false = maid * at_the_maid, (1 - maid) * at_another
    alt = f"A tree. The maid and a flinch: {percent(true)}. Another card and a flinch: {percent(false)}."
    return tree(Branch("A draw\nthat makes no pair", None, cards), alt), (
        f"Two paths end in a flinch: {percent(true)} with the maid, and {percent(false)} without. "
        f"So after a flinch, the chance of the maid is **{percent(rule(maid, at_the_maid, at_another))}**."
    )


def does_it_help(loses: Mapping[str, Estimate]) -> tuple[Thing, ...]:
    careless = float(cg.exact(trials.SMALL).loses[0])
    title = f"How often A loses, in {trials.GAMES:,} games each"
    chart = charts.figure(title, y="Share of games lost", percent=True, top=0.65, height=400)
    charts.add_bars(chart, loses, loses.values())
    charts.add_level(chart, careless, f"no clues used: {percent(careless)}")
    furthest = 100 * max(abs(share - careless) for share in loses.values())
    luck = 50 * max(share.high - share.low for share in loses.values())
    return _short_lines(chart), (
        "The dashed line is the exact chance if nobody pays any attention. The furthest bar is "
        f"{decimal(furthest)} percentage points from it, and luck alone can move a bar by about "
        f"{decimal(luck, 0)}. **Knowing who has her does not help you win.** You cannot choose whom to draw "
        "from, and in a shuffled fan every card is as risky as the next."
    )


def in_symbols() -> str:
    """With a player of its own, for whom no two of the chances are the same number."""
    prior, at_the_maid, at_another = 0.1, 0.7, 0.2
    caught, false_alarm = prior * at_the_maid, (1 - prior) * at_another
    flinch = caught + false_alarm
    return (
        f"Say that the prior is {percent(prior, 0)}. Noor flinches at {percent(at_the_maid, 0)} of maids, "
        f"which is the likelihood, and at {percent(at_another, 0)} of other cards.\n\n"
        f"- P(flinch) = {percent(prior, 0)} × {percent(at_the_maid, 0)} + {percent(1 - prior, 0)} × "
        f"{percent(at_another, 0)} = {percent(flinch, 0)}\n"
        f"- P(maid | flinch) = {percent(prior, 0)} × {percent(at_the_maid, 0)} ÷ {percent(flinch, 0)} = "
        f"**{percent(caught / flinch, 0)}**. That is the posterior."
    )
