"""The counts and pictures of lesson 3."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

import cardgames as cg
from cardgames.analysis.closed_forms import hypergeometric
from cardgames.analysis.estimate import Estimate
from cardgames.course.spreads import deck_grid, hand, side_by_side
from cardgames.display import charts, diagrams
from cardgames.display.cards import styled
from cardgames.display.html import joined, tag
from cardgames.engine.cards import RANKS, Card, Hand
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import count, listing
from cardgames.notebook.markup import Drawing, Grid
from cardgames.notebook.panel import Thing
from cardgames.old_maid.pairs import cards_left

GAME, TINY = cg.OldMaid(), cg.OldMaid(ranks=2)
DECK, MOST_KEPT = len(GAME.deck), GAME.ranks + GAME.maids
FIRST_HAND = tuple(map(Card, ["AS", "3H", "3C", "5D", "6S", "7H", "7D", "7C", "9S", "JH", "JS", "KD"]))


def first_hand() -> Drawing:
    pairs, kept = GAME.sort_out(FIRST_HAND)
    laid = [card for pair in pairs for card in pair]
    dealt = side_by_side(
        (f"Mia is dealt {len(FIRST_HAND)} cards", hand(FIRST_HAND, marked=kept, size=52), ""), least=600
    )
    sorted_out = side_by_side(
        (f"She lays {count(len(pairs), 'pair')}", hand(laid), ""),
        (f"She keeps {len(kept)}", hand(kept, marked=kept), ""),
    )
    alt = f"Mia is dealt {listing(card.label for card in FIRST_HAND)}. She keeps {len(kept)} of them."
    return Drawing(styled(joined(dealt, tag("div", style="height:10px"), sorted_out)), alt)


def tiny_hands(size: int) -> tuple[int, int]:
    """How many hands the tiny deck has, and how many of them hold a pair."""
    hands = list(combinations(TINY.deck, size))
    return len(hands), sum(bool(TINY.sort_out(held)[0]) for held in hands)


def every_two_cards() -> Drawing:
    """A staircase with a square for each hand: the card of its row, and the card of its column."""
    pair, no_pair = diagrams.Cell("✓", "lit"), diagrams.Cell()
    deck = TINY.deck
    rows: list[list[object]] = [["", *deck[1:]]]
    for row, one in enumerate(deck[:-1]):
        squares = [pair if TINY.is_pair(one, other) else no_pair for other in deck[row + 1 :]]
        rows.append([one, *[None] * row, *squares])
    hands, paired = tiny_hands(2)
    alt = f"A staircase of {hands} squares, one for each hand of two cards. {paired} lit ones are pairs."
    return Drawing(styled(diagrams.table(rows), css=diagrams.CSS), alt)


def hands_without_a_pair() -> Drawing:
    hands = [held for held in combinations(TINY.deck, 3) if not TINY.sort_out(held)[0]]
    grid = "display:grid;grid-template-columns:repeat(auto-fit,minmax(160px,1fr));gap:4px;max-width:700px"
    alt = f"{len(hands)} hands of three cards. Each has one ace, one two and the maid."
    return Drawing(styled(tag("div", (hand(held, size=38) for held in hands), style=grid)), alt)


def in_the_deck(dealt: Sequence[Card]) -> Drawing:
    """A hand lit up in the whole deck. Under each rank: how many came, and whether one stays."""
    came, kept = Counter(card.rank for card in dealt), GAME.sort_out(dealt)[1]
    feet = [(str(came[rank]), tag("br"), tag("b", "keep") if came[rank] % 2 else None) for rank in RANKS]
    held: Hand = tuple(sorted(dealt))
    alt = f"The deck, with a hand lit up: {' '.join(held)}. These stay: {' '.join(kept) or 'none'}."
    return Drawing(styled(deck_grid(held, marked=kept, feet=feet)), alt)


def distribution(kept: Sequence[int], cards: int) -> tuple[Thing, ...]:
    deals, times, exact = len(kept), Counter(kept), cards_left(cards)
    title = f"What was left of {count(cards, 'card')}, in {count(deals, 'deal')}"
    chart = charts.figure(
        title, x="Cards kept", y="Share of deals", percent=True, top=1.05 if deals < 100 else 0.7
    )
    sizes = sorted(exact.keys() | times.keys())
    shares = [Estimate.share(times[size], deals) for size in sizes]
    charts.add_bars(chart, sizes, shares, "experiment", width=1.2)
    charts.add_marks(chart, exact, exact.values())
    ticks = [f"<b>{size}</b><br>{count((cards - size) // 2, 'pair')}" for size in sizes]
    chart.update_xaxes(range=[-1, MOST_KEPT + 1], tickvals=sizes, ticktext=ticks)
    if deals == 1:
        return chart, f"This hand kept **{kept[0]}** of its cards. One deal says little about the rest."
    average = Estimate.mean(deals, sum(kept), sum(size * size for size in kept))
    return (
        chart,
        f"On average, these hands kept {decimal(average)} cards and laid {decimal((cards - average) / 2)} "
        f"pairs. So our estimate for *all* hands is **{average}** cards kept.",
    )


def sevens(chances: Sequence[float], cards: int) -> tuple[Thing, ...]:
    """From the chances of 0 to 4 cards of one rank to the average of the whole hand."""
    odd, maid = sum(chances[1::2]), cards / DECK
    rows: list[list[object]] = [
        ["Sevens kept", *(dealt % 2 for dealt in range(len(chances)))],
        ["Chance", *(percent(chance, 2) for chance in chances)],
    ]
    grid = Grid(["Sevens dealt", *map(str, range(len(chances)))], rows, mark={(1, 2), (1, 4)})
    return grid, (
        f"You keep a seven **{percent(odd, 2)}** of the time. The same goes for all {GAME.ranks} ranks. "
        f"The maid is in your hand with chance {cards}/{DECK}, and always stays.\n\n"
        f"Averages add up, so on average you keep {GAME.ranks} × {decimal(odd, 4)} + {cards}/{DECK} = "
        f"**{decimal(GAME.ranks * odd + maid, 2)}** cards."
    )


def mean_kept(cards: int) -> float:
    one_rank = hypergeometric(deck=DECK, marked=4, drawn=cards)
    return float(GAME.ranks * sum(chance for dealt, chance in one_rank.items() if dealt % 2)) + cards / DECK


def the_hill() -> tuple[Thing, ...]:
    sizes, small = range(DECK + 1), len(FIRST_HAND)
    chart = charts.figure(
        "More cards in, but hardly more kept", x="Cards dealt", y="Cards kept, on average", top=13
    )
    charts.add_line(chart, sizes, map(mean_kept, sizes), "the true average")
    guess = [size * mean_kept(small) / small for size in sizes]
    charts.add_line(chart, sizes, guess, "“twice the cards, twice the cards kept”", style=1)
    both = [mean_kept(small), mean_kept(2 * small)]
    written = [decimal(kept, 2) for kept in both]
    charts.add_marks(
        chart, [small, 2 * small], both, "", text=written, mode="markers+text", textposition="bottom right"
    )
    chart.update_xaxes(tickvals=[*range(0, DECK - 1, 6), DECK])
    return chart, (
        "Each new card either starts a pair (one more card kept) or finishes one (one fewer). "
        "Once about half of the ranks are waiting for a partner, the two balance out, "
        "and the curve goes flat. Near the whole deck, the last partners arrive, and only the maid is left."
    )


def counted(ways: Mapping[int, int], cards: int, mean: float) -> tuple[Thing, ...]:
    """The distribution of the cards kept from the tiny deck, from how many hands give each number."""
    size, hands, results = len(TINY.deck), sum(ways.values()), sorted(ways)
    orders, each = (" × ".join(str(top - step) for step in range(cards)) for top in (size, cards))
    rows: list[list[object]] = [
        ["Hands", *(ways[kept] for kept in results)],
        ["Chance", *(f"{ways[kept]}/{hands}" for kept in results)],
    ]
    terms = " + ".join(f"{kept} × {ways[kept]}/{hands}" for kept in results)
    return (
        f"C({size}, {cards}) = {orders} ÷ ({each}) = **{hands}** hands.",
        Grid(["Cards kept", *map(str, results)], rows),
        f"The mean is {terms} = **{decimal(mean, 2)}** cards. It need not be a result that can happen.",
    )
