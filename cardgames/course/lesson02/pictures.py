"""The puzzles, counts and pictures of lesson 2."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count as counting
from itertools import islice
from math import comb

import cardgames as cg
from cardgames.analysis.closed_forms import hypergeometric
from cardgames.analysis.estimate import Estimate
from cardgames.display import charts, diagrams
from cardgames.display.cards import card, styled
from cardgames.display.html import Html, tag
from cardgames.engine.cards import DECK, RANKS, Card, Hand, Rank, Suit, in_order, without
from cardgames.engine.game import State
from cardgames.engine.rounding import percent
from cardgames.engine.words import count
from cardgames.jacks_twos_eights.events import TookCards
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView
from cardgames.jacks_twos_eights.usual import HAND_SIZE, fits
from cardgames.notebook.markup import Drawing
from cardgames.notebook.panel import Thing

GAME, TOP = cg.JacksTwosEights(players=2), Card("7H")
SMALL_DECK = tuple(each for each in DECK if each.rank in (Rank.FIVE, Rank.SIX, Rank.SEVEN, Rank.JACK))
HANDS_SHOWN = 6
OTHERS = without(DECK, [TOP])
EVENTS = {
    **{suit.word.title(): {each for each in OTHERS if each.suit is suit} for suit in Suit},
    **{rank.word.title(): {each for each in OTHERS if each.rank is rank} for rank in RANKS},
    "Face card": {each for each in OTHERS if each.rank >= Rank.JACK},
}

EIGHTS_PUZZLE = GAME.setup(["8C 8H 8S 3S", "3C KS"], top="7H", stock="KC QC 10C 9C 6C 5C KD QD 10D 9D")
JACK_PUZZLE = GAME.setup(["JC 2S 4S", "2H"], top="7H", stock="KH QH 10H 9H 5H 4H KC QC 10C 9C")


def fitting(top: Card, deck: Hand = DECK) -> Hand:
    """The other cards of a deck that can be laid on this one."""
    return tuple(each for each in without(deck, [top]) if fits(each, top, top.suit))


def eights_coach(state: State) -> str:
    if any(earlier.turn == 1 for earlier in state.record.states):
        return (
            "**B got a turn.** Click **Start again**. Which cards let you go again? Did you call “last card”?"
        )
    return "✔ **Solved!** B never got to play." if state.over else ""


def jack_coach(state: State) -> str:
    if state.losers == (0,) or any(
        isinstance(event, TookCards) and event.seat == 0 for event in state.history
    ):
        return "**Not this time.** Click **Start again**. B's two is a danger. Can you make B lay it first?"
    return "✔ **Solved!** You sent the two back." if state.over else ""


def _dimmed(face: Card, dim: bool, marked: bool = False) -> Html:
    return tag("span", card(face, marked=marked), style="opacity:.28" if dim else None)


def _rows(faces: Sequence[Html], across: int, size: int) -> Html:
    look = f"display:grid;grid-template-columns:repeat({across},max-content);gap:9px 8px;padding:4px"
    return tag("div", faces, style=f"{look};--card:{size}px")


def _by_suit(deck: Hand) -> list[Card]:
    return [each for suit in Suit for each in deck if each.suit is suit]


def _on_top(top: Card) -> Html:
    look = "display:inline-grid;place-items:center;width:var(--card);aspect-ratio:5/7;border-radius:5px"
    words = f"on top: {top.label}"
    return tag("b", words, style=f"{look};outline:2px dashed #52606d;text-align:center;font-size:11px")


def small_deck() -> Drawing:
    faces = [_on_top(TOP) if each == TOP else card(each) for each in _by_suit(SMALL_DECK)]
    html = tag("div", tag("b", "On top"), tag("br"), card(TOP), style="--card:84px;text-align:center")
    html = tag("div", html, _rows(faces, 4, 50), style="display:flex;gap:40px;align-items:center;padding:4px")
    return Drawing(
        styled(html), f"The fives, sixes, sevens and jacks of all four suits. {TOP.label} is on top."
    )


def deck_map(
    top_card: str = TOP, same_suit: bool = True, same_rank: bool = False, jacks: bool = False
) -> tuple[Thing, ...]:
    """The deck by suit and rank. A suit is a row and a rank is a column, so they cross."""
    top = Card(top_card)
    others = without(DECK, [top])
    every_set = [
        (same_suit, f"other {top.suit.word}s", [each for each in others if each.suit is top.suit]),
        (same_rank, f"other {top.rank.plural}", [each for each in others if each.rank is top.rank]),
        (jacks, "jacks", [each for each in others if each.rank is Rank.JACK]),
    ]
    sets = {name: members for ticked, name, members in every_set if ticked}
    times = Counter(each for members in sets.values() for each in members)
    faces = [_on_top(top) if c == top else _dimmed(c, not times[c], times[c] > 1) for c in _by_suit(DECK)]
    twice = [each.label for each in times if times[each] > 1]
    sums = " + ".join(f"{len(members)} {name}" for name, members in sets.items())
    sums += f" − {len(twice)} counted twice ({' '.join(twice)}, ringed)" if twice else ""
    told = (
        f"{sums} = **{len(times)} of the other {len(others)} cards**"
        if sets
        else "Tick a box to light up cards."
    )
    alt = f"The deck, with {top.label} on top. Lit up: {' '.join(c.label for c in times) or 'none'}."
    return Drawing(styled(_rows(faces, 13, 50)), alt), told


def openings(seed: int) -> Iterator[JacksTwosEightsView]:
    """What A sees in one deal after another. Deals with a jack on top are left out."""
    views = (GAME.deal(number).view(0) for number in counting(seed * 100_000))
    return (view for view in views if view.top.rank is not Rank.JACK)


def _opening(view: JacksTwosEightsView) -> Html:
    faces = [card(view.top), tag("span", "→", style="padding:0 4px")]
    faces += [_dimmed(each, each not in view.playable) for each in in_order(view.hand)]
    faces.append(tag("b", f"{len(view.playable)} fit" if view.playable else "none", style="padding-left:4px"))
    return tag("div", faces, style="display:flex;gap:4px;align-items:center;--card:34px")


def opening_hands(hands: int = 6, seed: int = 1) -> tuple[Thing, ...]:
    views = list(islice(openings(seed), hands))
    seen = Counter(len(view.playable) for view in views)
    exact = hypergeometric(deck=len(DECK) - 1, marked=len(fitting(TOP)), drawn=HAND_SIZE)
    chart = charts.figure(
        f"How many cards fit, in {count(hands, 'hand')}", x="Cards that fit", y="Share of hands", percent=True
    )
    charts.add_bars(chart, exact, [seen[fit] / hands for fit in exact], "these hands", textposition="none")
    charts.add_marks(chart, exact, exact.values()).update_xaxes(dtick=1).update_layout(height=300)
    look = "display:grid;grid-template-columns:repeat(auto-fit,minmax(380px,1fr));gap:10px 12px;padding:4px"
    shown = views[:HANDS_SHOWN]
    alt = f"Top cards and hands. Cards that fit in each: {', '.join(str(len(v.playable)) for v in shown)}."
    can_lay = hands - seen[0]
    share = Estimate.share(can_lay, hands)
    return (
        "Top card → hand. Faded cards do not fit."
        + f" These are the first {HANDS_SHOWN}." * (hands > HANDS_SHOWN),
        Drawing(styled(tag("div", map(_opening, shown), style=look)), alt),
        chart,
        f"{can_lay:,} of {count(hands, 'hand')} could lay a card: **{percent(can_lay / hands)}**. So the "
        f"chance for *all* hands is very likely between {percent(share.low)} and {percent(share.high)}.",
    )


def path_of_misses(cards: int, stuck: float) -> tuple[Thing, ...]:
    """The one path on which every card misses, and the chance of each step along it."""
    misses = len(OTHERS) - len(fitting(TOP))
    steps = " × ".join(f"{misses - dealt}/{len(OTHERS) - dealt}" for dealt in range(cards))
    looked_at = range(1, cards + 1)
    chart = charts.figure(
        "Hands with only misses so far",
        x="Cards looked at",
        y="Share of hands",
        percent=True,
        top=0.8,
        height=280,
    )
    charts.add_bars(chart, looked_at, [comb(misses, n) / comb(len(OTHERS), n) for n in looked_at])
    chart.update_xaxes(dtick=1, range=[0.4, max(cards, HAND_SIZE) + 0.6])
    return (
        f"On {TOP.label}, {misses} of the other {len(OTHERS)} cards miss. After each miss there is one "
        "miss fewer to get, out of one card fewer.",
        chart,
        f"P(none fits) = {steps} = {percent(stuck)}",
        f"All other hands can lay: 100% − {percent(stuck)} = **{percent(1 - stuck)}**.",
        f"One path does not mean one hand: {comb(misses, cards):,} of the {comb(len(OTHERS), cards):,} "
        "possible hands take it.",
    )


def venn(first: str, second: str, either: Fraction) -> tuple[Thing, ...]:
    """Every card but the top one, in its place. Rings with nothing in common stand apart."""
    a, b, total = EVENTS[first], EVENTS[second], len(OTHERS)
    regions = [diagrams.Cell(_by_suit(in_order(one))) for one in (a - b, a & b, b - a, set(OTHERS) - a - b)]
    rings = diagrams.venn([f"A: {first}", f"B: {second}"], regions)
    both = " ".join(each.label for each in in_order(a & b))
    one, other = first.lower(), second.lower()
    alt = f"A Venn diagram. Ring A has {len(a)} cards, and ring B has {len(b)}. In both: {both or 'none'}."
    sevens = EVENTS["Seven"]
    what_fits = (
        f"\n\nThe {len(sevens)} sevens fit too. They are in neither ring, so simply add them: "
        f"P(fits) = {len(a | b)}/{total} + {len(sevens)}/{total} = **{len(a | b | sevens)}/{total}**."
        if (first, second) == ("Heart", "Jack")
        else ""
    )
    return (
        Drawing(styled(rings, css=diagrams.CSS), alt),
        f"The intersection is **{both}**." if both else "No card is in both: **mutually exclusive**.",
        f"P({one} or {other}) = {len(a)}/{total} + {len(b)}/{total} − {len(a & b)}/{total} = "
        f"**{either * total}/{total}**. Count the cards inside the rings to check.{what_fits}",
    )
