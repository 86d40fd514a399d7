"""The pictures of lesson 1."""

from collections.abc import Collection
from fractions import Fraction

import cardgames as cg
from cardgames.analysis.closed_forms import mean
from cardgames.analysis.simulation import Simulation
from cardgames.course.spreads import MAID, deck_grid, hand, side_by_side
from cardgames.display import charts
from cardgames.display.cards import card, styled
from cardgames.display.html import Html, joined, tag
from cardgames.engine.cards import Rank, Suit
from cardgames.engine.game import Record
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import LETTERS, count, listing
from cardgames.notebook.markup import Drawing, Grid
from cardgames.notebook.panel import Thing
from cardgames.old_maid.pairs import pairs_dealt
from cardgames.old_maid.rules import JOKER_DECK, OldMaidState

GAME = cg.OldMaid(players=4)
ALL_PAIRS = len(GAME.sort_out(GAME.deck)[0])
DEALT = "3H 7S 9D 7H KC 9C 9S 3D"
ONE_DRAW = cg.OldMaid(players=3).setup(["5H 8C", "2D KD", "8S QC KS 5D 2C"])

EVENTS = {
    "A heart": [one for one in GAME.deck if one.suit is Suit.HEARTS],
    "A club": [one for one in GAME.deck if one.suit is Suit.CLUBS],
    "The maid": [one for one in GAME.deck if one == MAID],
    "A red queen": [one for one in GAME.deck if one.rank is Rank.QUEEN and one.suit.red],
    "No king": [one for one in GAME.deck if one.rank is not Rank.KING],
}

OPTIONS = GAME.declared()
VARIANTS = {  # the options, some cards that show the rule, and the rule
    "The usual game": ({}, "7H 7S QC", "Any two sevens are a pair, and the maid loses."),
    OPTIONS["maids"].label: (
        {"maids": OPTIONS["maids"].switched_on},
        "QC QS",
        "The queen of spades is a maid too. Maids never pair, so two players can both lose.",
    ),
    OPTIONS["color_pairs"].label: (
        {"color_pairs": True},
        "7H 7D 7C 7S",
        "A pair needs the same color too: red with red, or black with black.",
    ),
    OPTIONS["reverse"].label: ({"reverse": True}, "QC", "Whoever is left with the maid **wins**."),
    "Joker": (
        {"ranks": JOKER_DECK},
        "QH QD JOKER",
        "All four queens stay in and pair up. A joker is the maid.",
    ),
    "Small deck": ({"ranks": 3}, "AH 2S 3D QC", "Only the aces, twos and threes are used, and the maid."),
    "B starts": ({"first": 1}, "", "The deal is the same, but B draws first, from A."),
}


def the_deck() -> Drawing:
    alt = f"The {len(GAME.deck)} cards. Each rank has four, but the only queen is the queen of clubs."
    return Drawing(styled(deck_grid(GAME.deck, marked=[MAID])), alt)


def the_rules() -> Drawing:
    fan = [(card(None, marked=place == 1), " ") for place in range(4)]
    steps = (
        (
            "1. Lay down your pairs",
            hand("5H 9D 5S KC", marked=["5H", "5S"]),
            "All the cards are dealt out. Put your pairs face up on the table.",
        ),
        (
            "2. Take turns to draw",
            tag("div", tag("span", fan, class_="cg-row"), style="--card:48px"),
            "Take one card, without looking, from the player on your right.",
        ),
        (
            "3. A new pair? Lay it down",
            hand("9D KC 9S", marked=["9D", "9S"]),
            "If not, keep the card. When you have no cards left, you are out, and safe.",
        ),
        ("4. Don't be left with her", hand(MAID), "When every pair is down, whoever holds the maid loses."),
    )
    return Drawing(
        styled(side_by_side(*steps, least=300)), " ".join(f"{title}. {words}" for title, _, words in steps)
    )


def a_hand() -> Drawing:
    return Drawing(styled(hand(DEALT, size=60)), f"A hand of cards: {DEALT}.")


def coach(state: OldMaidState) -> str:
    """What player A should click now."""
    if state.over:
        end = "lost" if 0 in state.losers else "won"
        return f"**You {end}**, after {count(state.draws, 'draw')}. Click **New game** to go again."
    if state.turn == 0:
        return "It is your turn. Click one of the face-down cards in the middle of the table."
    if not state.hands[0]:
        return "You are out of cards! Click **Next move** to watch the others, or **Skip to the end**."
    return f"It is {LETTERS[state.turn or 0]}'s turn. Click **Next move** on the table to see it."


def outcomes() -> Drawing:
    mine, fan = ONE_DRAW.hands[0], ONE_DRAW.hands[-1]
    boxes = side_by_side(
        ("You hold", hand(mine, size=60), ""), ("You draw one of these", hand(fan, size=60), "")
    )
    held, offered = (listing(one.label for one in cards) for cards in (mine, fan))
    return Drawing(styled(boxes), f"You hold {held}. You draw one of {offered}.")


def melting_hands(record: Record) -> tuple[Thing, ...]:
    """A column for each moment of a game, made of everybody's cards."""
    chart = charts.figure("Cards in each hand, draw by draw", x="Draws so far", y="Cards")
    for seat in range(record.game.players):
        sizes = [len(state.hands[seat]) for state in record.states]
        charts.add_bars(chart, range(len(sizes)), sizes, LETTERS[seat], seat, offsetgroup="all", text=None)
    chart.update_layout(barmode="stack", bargap=0.12)
    loser = listing(LETTERS[seat] for seat in record.states[-1].losers)
    return chart, (
        f"This game took **{count(len(record.moves), 'draw')}**, and {loser} lost. "
        "Each column is one moment of the game, and each pattern is one player's cards."
    )


def lengths(result: Simulation) -> tuple[Thing, ...]:
    games = result.lengths
    chart = charts.figure(f"The length of {count(result.games, 'game')}", x="Draws in the game", y="Games")
    charts.add_bars(chart, games, games.values(), text=None, width=0.85)
    chart.update_xaxes(range=[0, max(70, max(games) + 1)]).update_yaxes(
        dtick=1 if result.games < 50 else None
    )
    if result.games == 1:
        return chart, f"Just one game so far. It took **{min(games)}** draws."
    average = result.mean_draws
    return chart, (
        f"The shortest game took {min(games)} draws, and the longest took {max(games)}. The average was "
        f"**{decimal(average)}**. So the average of *all* games is very likely between "
        f"{decimal(average.low)} and {decimal(average.high)}."
    )


def pairs_at_the_deal() -> float:
    return float(sum(mean(pairs_dealt(len(GAME.deck[seat :: GAME.players]))) for seat in range(GAME.players)))


def where_the_draws_go(mean_draws: float) -> str:
    early = pairs_at_the_deal()
    late = ALL_PAIRS - early
    return (
        f"With four players, the exact average is **{decimal(mean_draws)}** draws. Where do they go?\n\n"
        f"- On average, {decimal(early)} of the {ALL_PAIRS} pairs are laid at the deal, and need no draw.\n"
        f"- The other {decimal(late)} pairs need one good draw each.\n"
        f"- The rest of the draws, about {decimal(mean_draws - late, 0)}, make no pair."
    )


def other_rules(variant: str = OPTIONS["maids"].label) -> tuple[Thing, ...]:
    options, example, rule = VARIANTS[variant]
    game = cg.OldMaid(players=GAME.players, **options)
    rows = [
        [name, len(each.deck), cg.simulate(each, games=5000, seed=1).mean_draws]
        for name, each in {"The usual game": GAME, variant: game}.items()
    ]
    picture = [Drawing(styled(hand(example, size=60)), f"Cards that show the rule: {example}.")]
    return (
        *picture[: bool(example)],
        rule,
        Grid(["Four players", "Cards", "Average draws (± means “give or take”)"], rows),
    )


def event_in_the_deck(name: str, event: Collection[str], chance: Fraction) -> tuple[Thing, ...]:
    """An event lit up in the sample space, and its place between impossible and certain."""
    ends = {40: "0: impossible", 360: "1/2", 680: "1: certain"}
    scale = tag(
        "svg",
        tag("path", d="M40 24H680M40 18v12M360 18v12M680 18v12", stroke=charts.INK, stroke_width=2),
        tag("path", d=f"M{40 + 640 * float(chance):.1f} 22l-10-18h20z", fill=charts.COLORS[0]),
        (tag("text", words, x=x, y=48) for x, words in ends.items()),
        viewBox="-10 0 740 56",
        style=f"width:100%;max-width:720px;font:15px {charts.FONT};text-anchor:middle;fill:{charts.INK}",
    )
    alt = f"The deck, with this event lit up: {name.lower()}. An arrow marks {chance} on a line from 0 to 1."
    return Drawing(styled(joined(deck_grid(event), scale)), alt), (
        f"The event has {count(len(event), 'outcome')}, and the sample space has {len(GAME.deck)}. "
        f"So P({name.lower()}) = {len(event)} ÷ {len(GAME.deck)}, or **{percent(chance)}**."
    )


def probability_scale() -> Html:
    """A line from 0 to 1 in sixths, with room above it to write in."""
    ticks = "".join(f"M{20 + 80 * sixth} 26v12" for sixth in range(7))
    line = tag("path", d=f"M20 32H500{ticks}", stroke="currentColor")
    labels = [
        tag("text", label, x=20 + 240 * half, y=54, font_size=14, text_anchor="middle", fill="currentColor")
        for half, label in enumerate(["0", "1/2", "1"])
    ]
    about = "A line from 0 to 1, marked in sixths."
    return tag(
        "svg", line, labels, viewBox="0 0 520 60", style="max-width:520px", role="img", aria_label=about
    )
