"""The counts and pictures of lesson 10. You are A, and B is the other player."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations

import cardgames as cg
from cardgames import ask
from cardgames.analysis.closed_forms import at_least_one, hypergeometric
from cardgames.analysis.estimate import Estimate
from cardgames.display import charts, diagrams
from cardgames.display.cards import cards, styled
from cardgames.display.html import Html, joined, tag
from cardgames.engine import rounding
from cardgames.engine.cards import DECK, Card, Hand, Rank, read_cards, without
from cardgames.engine.chance import die, shuffled
from cardgames.engine.game import State
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import count
from cardgames.jacks_twos_eights.events import PickedUp
from cardgames.jacks_twos_eights.fast.search import rate
from cardgames.jacks_twos_eights.rules import JacksTwosEightsState
from cardgames.jacks_twos_eights.usual import HAND_SIZE, points
from cardgames.notebook.markup import Drawing, Grid
from cardgames.notebook.panel import Thing

GAME, TOP = cg.JacksTwosEights(players=2), "9H"
HANDS = {1: "2H 5H 6C 7S 10C QD KC", 2: "2H 2C 5H 7S 10C QD KC", 3: "2H 2C 2D 5H 10C QD KC"}  # by their twos
UNSEEN = len(DECK) - HAND_SIZE - 1
TINY = read_cards("2C 2S 4D 7H KS")
ROWS = 12


def twos_in(hand: Sequence[Card]) -> Hand:
    return tuple(each for each in hand if each.rank is Rank.TWO)


def unseen(twos: int = 1) -> Hand:
    return without(DECK, read_cards(f"{HANDS[twos]} {TOP}"))


def position(seed: int = 1, twos: int = 1) -> JacksTwosEightsState:
    """A first turn. Each seed gives B other cards."""
    theirs = shuffled(unseen(twos), die(seed, "lesson 10"))[:HAND_SIZE]
    return GAME.setup([HANDS[twos], theirs], top=TOP, seed=seed)


def danger(twos: int = 1, theirs: int = HAND_SIZE) -> Fraction:
    """The chance that B holds a two, when you hold so many."""
    return at_least_one(deck=UNSEEN, marked=4 - twos, drawn=theirs)


def how_it_went(state: State) -> str:
    if state.record.moves and state.record.moves[0] != "2H":
        return "You played it safe. Click **New game** to face the dare again."
    for event in state.history:
        if isinstance(event, PickedUp):
            who = "**The dare paid off:** B" if event.seat else "**It backfired:** you"
            return f"{who} picked up {event.count} cards. Click **New game** to try it on another deal."
    return "Somebody is about to pick up…" if state.last_move else "Dare you? Click the two of hearts."


def what_you_see() -> Drawing:
    view = position().view(0)
    rows = {
        "B's hand": cards([None] * HAND_SIZE),
        "On top": cards([view.top]),
        "Your hand": cards(view.hand, marked=twos_in(view.hand)),
    }
    html = [tag("div", tag("b", name), tag("br"), row) for name, row in rows.items()]
    look = "display:grid;gap:6px;--card:min(56px,8vw)"
    alt = f"You hold {' '.join(each.label for each in view.hand)}, and {view.top.label} is on top."
    return Drawing(styled(tag("div", html, style=look)), f"{alt} B's {HAND_SIZE} cards are face down.")


def tiny_hands() -> Drawing:
    hands = list(combinations(TINY, 2))
    pairs = [tag("span", cards(hand)) for hand in hands]
    html = [tag("p", tag("b", "The unseen cards: "), cards(TINY)), tag("b", "Every hand that B could hold:")]
    html.append(
        tag("div", pairs, style="display:flex;flex-wrap:wrap;gap:8px 30px;max-width:660px;margin:6px 0")
    )
    listed = "; ".join(" ".join(each.label for each in hand) for hand in hands)
    return Drawing(
        styled(tag("div", html, style="--card:44px")), f"The {len(hands)} possible hands: {listed}."
    )


def tiny_tree() -> Drawing:
    """B's two cards, one after the other. The paths on which B can answer are lit."""
    answers = ask.chance(ask.cards(2, deck=TINY).has(Rank.TWO))
    tree = joined(step.figure for step in answers.working.steps)
    alt = f"A tree of B's two cards. Only the path with no two, chance {1 - answers}, leaves B no answer."
    return Drawing(styled(tree, css=diagrams.CSS), alt)


def _unseen_card(name: str, color: str, least: int) -> Html:
    """On a narrow screen a card shrinks to `least` pixels, but a two stays wide enough to read."""
    text, color, least = ("2", "#ffc83d", 12) if name == "two" else ("", color, least)
    return tag("b", text, style=f"flex:1 0 {least}px;background:{color}")


def shuffled_rows(decks: Sequence[Sequence[str]], hits: Sequence[bool]) -> tuple[Thing, ...]:
    """Each row is the unseen cards after one shuffle, with B's on the left."""
    row = "display:flex;gap:min(2px,.2vw);text-align:center;min-height:20px"
    cells = [tag("b", f"B's {HAND_SIZE}"), tag("b", f"The stock's {UNSEEN - HAND_SIZE}"), tag("b", "Hit?")]
    for deck, hit in zip(decks[:ROWS], hits, strict=False):
        cells.append(tag("div", (_unseen_card(name, "#9db8d9", 5) for name in deck[:HAND_SIZE]), style=row))
        cells.append(tag("div", (_unseen_card(name, "#dfe4ea", 1) for name in deck[HAND_SIZE:]), style=row))
        cells.append(tag("b", "✓" if hit else ""))
    grid = "display:grid;grid-template-columns:minmax(66px,7fr) 37fr auto;gap:4px 10px;font-size:14px"
    found = f"B holds a two in {sum(hits):,} of {count(len(decks), 'shuffle')}"
    first = f" The picture shows the first {ROWS}." if len(decks) > ROWS else ""
    share = Estimate.share(sum(hits), len(decks))
    return (
        Drawing(tag("div", cells, style=f"{grid};color:{charts.INK}"), f"Rows of unseen cards. {found}."),
        f"{found}: **{percent(share)}**. So the true chance is very likely between {percent(share.low)} and "
        f"{percent(share.high)}.{first}",
    )


def path(cards: int, twos: int, dealt: int) -> str:
    """The fractions along the path with no two."""
    return " × ".join(f"{cards - twos - gone}/{cards - gone}" for gone in range(dealt))


def duels(twos: int, theirs: int) -> dict[int, Fraction]:
    """The chance of each last penalty, if both answer while they can. B picks up 2 or 6, and you 4 or 8."""
    endings = defaultdict[int, Fraction](Fraction)
    for held, chance in hypergeometric(deck=UNSEEN, marked=4 - twos, drawn=theirs).items():
        endings[2 * min(2 * twos, 2 * held + 1)] += chance
    return dict(endings)


def gain(penalty: int) -> int:
    """Cards that B picks up count for you, and your own against you."""
    return penalty if penalty % 4 else -penalty


def mean_gain(twos: int = 1, theirs: int = HAND_SIZE) -> Fraction:
    return sum((gain(penalty) * chance for penalty, chance in duels(twos, theirs).items()), Fraction(0))


def mean_points(hand: Sequence[Card]) -> Fraction:
    return Fraction(sum(map(points, hand)), len(hand))


def pick_ups(twos: int, theirs: int, yours: bool) -> tuple[Fraction, Fraction]:
    """The cards and the points that one player picks up, on average.

    The twos that B does not hold are in the stock, and make its cards a little cheaper.
    """
    other = mean_points(without(unseen(twos), twos_in(unseen(twos))))
    picked, worth = Fraction(0), Fraction(0)
    for held, chance in hypergeometric(deck=UNSEEN, marked=4 - twos, drawn=theirs).items():
        penalty, cheap = 2 * min(2 * twos, 2 * held + 1), Fraction(4 - twos - held, UNSEEN - theirs)
        if (gain(penalty) < 0) == yours:
            picked += chance * penalty
            worth += chance * penalty * (2 * cheap + other * (1 - cheap))
    return picked, worth


def mean_gain_in_points(twos: int = 1, theirs: int = HAND_SIZE) -> Fraction:
    return pick_ups(twos, theirs, yours=False)[1] - pick_ups(twos, theirs, yours=True)[1]


def in_points(twos: int, theirs: int) -> str:
    """Why the points are not just the cards times the worth of a card from a full deck."""
    lines = []
    for who, yours in ("B picks", False), ("You pick", True):
        picked, worth = map(float, pick_ups(twos, theirs, yours))
        if picked:
            lines.append(
                f"- {who} up {decimal(picked, 2)} cards at {decimal(worth / picked, 2)} each: "
                f"{decimal(worth, 2)} points."
            )
    return (
        f"In points, the gap is **{decimal(abs(float(mean_gain_in_points(twos, theirs))))}**. Why not just "
        "the cards times your answer to exercise 4? Because they come from the stock, not from a full "
        "deck. Twos are cheap, and the more of them B holds, the fewer are left there. On average, and "
        "rounded:\n\n" + "\n".join(lines)
    )


def signed(value: Fraction | float, digits: int = 2) -> str:
    return rounding.signed(value, digits)


def balance(your_twos: int = 1, their_cards: int = HAND_SIZE) -> tuple[Thing, ...]:
    """Each ending as a block: as wide as its chance, as tall as its gain. So its area is what it adds."""
    shapes, left, rows = [], 0.0, []
    for penalty, chance in duels(your_twos, their_cards).items():
        right, height, good = left + float(chance), 13 * penalty, gain(penalty) > 0
        block = {"x": percent(left), "y": 104 - height * good, "width": percent(right - left)}
        color = charts.COLORS[0 if good else 1]
        shapes.append(tag("rect", height=height, fill=charts.faded(color, 0.45), stroke=color, **block))
        name = f"{'B picks' if good else 'You pick'} up {penalty}"
        label = {"x": percent(right), "text_anchor": "end"} if left else {"x": 0}
        shapes.append(tag("text", name, y=98 - height if good else 122 + height, font_weight=700, **label))
        rows.append([name, percent(chance), signed(gain(penalty), 0), signed(chance * gain(penalty))])
        left = right
    shapes.append(tag("line", x2="100%", y1=104, y2=104, stroke=charts.INK, stroke_width=2))
    shapes += [tag("text", "▲ good", y=16), tag("text", "▼ bad", y=228)]
    mean = mean_gain(your_twos, their_cards)
    rows.append(["Expected value", "", "", f"**{signed(mean)}**"])
    told = (
        f"On average, {'B picks' if mean > 0 else 'you pick'} up **{decimal(abs(float(mean)), 2)} cards "
        f"more** than {'you' if mean > 0 else 'B'}.\n\n"
        f"{in_points(your_twos, their_cards)}"
    )
    look = {"width": "100%", "height": 234, "font_size": 15}  # No viewBox, so the words never shrink.
    alt = "Blocks above and below a line. " + " ".join(f"{row[0]}: {row[1]}." for row in rows[:-1])
    return (
        Drawing(tag("svg", shapes, fill=charts.INK, **look), alt),
        Grid(["", "Chance", "Your gain", "Product"], rows),
        told,
    )


def the_rule_at_work(chances: Mapping[int, float], expected: float) -> tuple[Thing, ...]:
    terms = " + ".join(f"({signed(value, 0)}) × {decimal(chance, 3)}" for value, chance in chances.items())
    table, found = to_the_end()
    return (
        f"E(X) = {terms} = **{signed(expected)}** cards.",
        "An expected value speaks only of what X counts, and one pick-up is not the game. Whoever picks up "
        f"also loses a turn, and a two that you keep can be your shield later. So bots played on. {found} "
        "(Read ± as “give or take”.)",
        table,
    )


@cache
def to_the_end() -> tuple[Grid, str]:
    """The whole game from the lesson's position, after either move."""
    ratings = rate(position().view(0))
    rows = [[f"Lay {Card(move).label}", ratings.wins(move)] for move in ("2H", "5H")]
    close = all(ratings.cost(move).low <= 0 for move in ratings.moves)
    found = (
        "which move wins more is **too close to call**"
        if close
        else f"**{ratings.best.cards[0].label} is better**"
    )
    return Grid(
        ["First move", "You win"], rows
    ), f"In {ratings.deals:,} deals, each played out both ways, {found}."
