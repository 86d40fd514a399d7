"""The counts and pictures of lesson 13. Ana keeps the cards that she draws, and Ben puts his back."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from random import Random

import numpy as np

from cardgames.analysis.estimate import Estimate
from cardgames.course.spreads import hand, side_by_side
from cardgames.course.usual import FOUR
from cardgames.display import charts, diagrams
from cardgames.display.cards import card, styled
from cardgames.display.html import Html, tag
from cardgames.engine.cards import DECK, RANKS, Card, Rank, Suit, without
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import count, listing
from cardgames.notebook.markup import Drawing, Grid
from cardgames.notebook.panel import Thing

RUN, ANA, BEN = 5, "Ana keeps them", "Ben puts them back"
TINY = tuple(each for suit in "HDCS" for each in DECK if each.suit == suit and each.rank <= Rank.TWO)
DECKS = {"All 52": set(DECK), "Old Maid's 49": set(FOUR.deck)}
EVENTS = {
    **{f"A {suit.word}": {each for each in DECK if each.suit is suit} for suit in Suit},
    **{rank.with_article.capitalize(): {each for each in DECK if each.rank is rank} for rank in RANKS},
    "A red card": {each for each in DECK if each.suit.red},
    "A face card": {each for each in DECK if each.rank >= Rank.JACK},
}
CLUES, GUESSES = ["A heart", "A club", "A red card", "A face card"], ["A king", "A queen", "A spade"]
HEARTS = EVENTS["A heart"]


def steps(length: int, put_back: bool, decks: int = 1) -> list[tuple[int, int]]:
    """The hearts and the cards that are left before each draw, while only hearts come."""
    gone = [0 if put_back else drawn for drawn in range(length)]
    return [(decks * len(HEARTS) - each, decks * len(DECK) - each) for each in gone]


def run_of_hearts(length: int, put_back: bool) -> Fraction:
    return prod((Fraction(*step) for step in steps(length, put_back)), start=Fraction(1))


def two_ways() -> Drawing:
    ways = (
        (ANA, hand(["4H", "KH", "9H", None, None]), "Each card that she draws stays out on the table."),
        (BEN, hand([None, "9H", None]), "He notes each card, puts it back, and shuffles before the next."),
    )
    return Drawing(styled(side_by_side(*ways)), " ".join(f"{name}. {words}" for name, _, words in ways))


def _with_chances(drawn: Sequence[Card], put_back: bool) -> Html:
    columns = []
    for place, each in enumerate(drawn):
        left = DECK if put_back else without(DECK, drawn[:place])
        hearts = len(HEARTS.intersection(left))
        chance = tag("div", f"{hearts}/{len(left)}"), tag("b", percent(hearts / len(left)))
        columns.append(tag("div", card(each, marked=each in HEARTS), chance, style="text-align:center"))
    return tag("div", columns, style="display:flex;gap:12px;margin:8px 0;font-size:14px;--card:52px")


def one_try(seed: int = 1) -> tuple[Thing, ...]:
    ana, ben = Random(f"Ana {seed}").sample(DECK, RUN), Random(f"Ben {seed}").choices(DECK, k=RUN)
    boxes = side_by_side((ANA, _with_chances(ana, False), ""), (BEN, _with_chances(ben, True), ""), least=330)
    hers, his = (listing(each.label for each in drawn) for drawn in (ana, ben))
    alt = f"Ana draws {hers}, and her chance of a heart moves. Ben draws {his}, and his stays the same."
    got = [count(sum(each in HEARTS for each in drawn), "heart") for drawn in (ana, ben)]
    return Drawing(styled(boxes), alt), f"Ana got {got[0]}, and Ben got {got[1]}."


def every_two_draws(put_it_back: bool = True) -> tuple[Thing, ...]:
    """A square for each first card and second card of the tiny deck."""

    def square(first: Card, second: Card) -> diagrams.Cell | None:
        if first == second and not put_it_back:
            return None
        return diagrams.Cell("✓", "lit") if {first, second} <= HEARTS else diagrams.Cell()

    rows = [[first, *(square(first, second) for second in TINY)] for first in TINY]
    grid = diagrams.table([["", *TINY], *rows])
    outcomes, hearts = len(TINY) ** 2, len(HEARTS.intersection(TINY))
    words = (
        f"**Ben's way.** {hearts**2} of the {outcomes} squares are both hearts: "
        f"{Fraction(hearts**2, outcomes)}."
        if put_it_back
        else "**Ana's way.** She cannot draw the same card twice."
    )
    alt = f"A grid of {len(TINY)} first cards by {len(TINY)} second cards, with the diagonal "
    alt += "in." if put_it_back else "left out."
    return Drawing(styled(grid, css=diagrams.CSS), alt), words


def runs_seen(length: int, tries: int, put_back: bool, seed: int) -> int:
    """How many tries give only hearts. Cards are numbers here, with the hearts first, for speed."""
    rolls = np.random.default_rng([seed, put_back])
    going = tries
    for hearts, cards in steps(length, put_back):
        going = int((rolls.integers(cards, size=going) < hearts).sum())
    return going


def contest(tries: int = 1000, hearts_in_a_row: int = 2, seed: int = 1) -> tuple[Thing, ...]:
    hits = [runs_seen(hearts_in_a_row, tries, put_back, seed) for put_back in (False, True)]
    ana, ben = (Estimate.share(each, tries) for each in hits)
    title = f"{hearts_in_a_row} hearts in a row, in {tries:,} tries each"
    chart = charts.figure(title, y="Tries that were all hearts", height=320)
    for style, (name, seen, share) in enumerate(zip((ANA, BEN), hits, (ana, ben), strict=True)):
        bar = Estimate(seen, share.low * tries, share.high * tries, percent=False)
        charts.add_bars(chart, [name], [bar], style=style, offsetgroup="all")
    chart.update_layout(barmode="overlay", bargap=0.5)
    apart = ana.high < ben.low or ben.high < ana.low
    return chart, f"Ana did it **{count(hits[0], 'time')}**, and Ben **{count(hits[1], 'time')}**. " + (
        "The thin lines do not overlap, so luck alone would seldom make such a gap."
        if apart
        else "The thin lines overlap, so this picture does not settle it."
    )


def runs(length: int, decks: int, ana: Fraction, ben: Fraction) -> tuple[Thing, ...]:
    """Each fraction of the two products, and what they come to."""
    title = "The chance that the next card is a heart too"
    chart = charts.figure(title, x="Hearts in a row so far", y="Chance", percent=True, top=0.3, height=320)
    rows = []
    for style, (name, put_back, chance) in enumerate([(ANA, False, ana), (BEN, True, ben)]):
        left = steps(length, put_back, decks)
        charts.add_line(chart, range(length), [hearts / cards for hearts, cards in left], name, style)
        fractions = [f"{hearts}/{cards}" for hearts, cards in left]
        written = " × ".join(fractions if length <= RUN else [*fractions[:2], "…", fractions[-1]])
        about = "" if chance.numerator == 1 else "about "
        rows.append(
            [name, written, f"{about}1 in {decimal(1 / chance, 1 if 1 / chance < 100 and about else 0)}"]
        )
    chart.update_xaxes(dtick=1)
    ratio = float(ben / ana)
    return (
        chart,
        Grid([f"{length} hearts in a row", "Multiply", "Chance"], rows),
        f"Ben does it **{decimal(ratio, 3 if ratio < 1.05 else 2 if ratio < 100 else 0)} times** as often "
        "as Ana.",
    )


def with_a_clue(deck: str, clue: str, guess: str, before: Fraction, after: Fraction) -> tuple[Thing, ...]:
    """The cards that the clue leaves are lit, and those of the guess are ringed."""
    cards = DECKS[deck]
    lit, wanted = EVENTS[clue] & cards, EVENTS[guess] & cards
    cells = [
        tag(
            "div",
            card(each, marked=each in wanted) if each in cards else "",
            style="opacity:.25" * (each not in lit),
        )
        for suit in Suit
        for each in DECK
        if each.suit is suit
    ]
    grid = "display:grid;grid-template-columns:repeat(13,minmax(0,1fr));gap:8px;padding:4px;max-width:640px"
    clue, guess = clue.lower(), guess.lower()
    if after == before:
        meaning = "The clue changes nothing: the two events are **independent**."
    elif after:
        meaning = "The clue changes the chance: the two events are **dependent**."
    else:
        meaning = "The clue rules it out: the two events are mutually exclusive, and so **dependent**."
    rows = [
        [f"No clue: P({guess})", f"{len(wanted)}/{len(cards)}", percent(before)],
        [f"With it: P({guess} | {clue})", f"{len(wanted & lit)}/{len(lit)}", percent(after)],
    ]
    alt = (
        f"A deck of {len(cards)}. The {len(lit)} that are {clue} are lit, and each that is {guess} is ringed."
    )
    picture = Drawing(styled(tag("div", cells, style=f"{grid};--card:100%")), alt)
    return picture, Grid(["", "Ringed cards", "Chance"], rows), meaning


def side_by_side_rules() -> Grid:
    """The multiplication rule for three pairs of events, in each of which A is a heart."""
    heart, deck = Fraction(len(HEARTS), len(DECK)), len(DECK)
    spades = EVENTS["A spade"]
    cases = {
        "Ben's next card is a heart": (heart, steps(2, put_back=True)[1]),
        "Ana's next card is a heart": (heart, steps(2, put_back=False)[1]),
        "The same card is a spade": (Fraction(len(spades), deck), (len(spades & HEARTS), len(HEARTS))),
    }
    rows = []
    for name, (alone, (hits, cards)) in cases.items():
        given = Fraction(hits, cards)
        written = f"{hits}/{cards}" if given and given != alone else str(given)
        kind = "yes" if given == alone else "no"
        rows.append([name, alone, written, f"{heart} × {written} = **{heart * given}**", kind])
    return Grid(
        ["A is “the first card is a heart”, and B is…", "P(B)", "P(B | A)", "P(A and B)", "Independent?"],
        rows,
    )
