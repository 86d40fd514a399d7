"""The chances in a bot's reasons and in a hint, opened. The view is that of the player who draws."""

from collections.abc import Sequence

from cardgames.display.cards import tile
from cardgames.display.html import Html, grid, tag
from cardgames.display.reasoning import percent
from cardgames.display.working import PLACES, shares, weighing_link
from cardgames.engine.bot import Decision
from cardgames.engine.words import count
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.look.working import NEXT_DRAW, aside, sheet, working
from cardgames.old_maid.rules import OldMaidView

PAIR = "pair"


def topics(reason: str) -> Sequence[str]:
    return (PAIR, NEXT_DRAW) if "chance of a pair" in reason else (PLACES,)


def weighing(view: OldMaidView, decision: Decision, names: Sequence[str], topic: str) -> Html:
    if view.giver is None or view.seat != view.turn:
        raise ValueError("Only a draw has chances to open.")
    if topic == PLACES:
        return _places(decision)
    if topic == PAIR:
        return _pair(view, view.giver, names)
    return working(view, names, topic, opens=weighing_link)


def _pair(view: OldMaidView, giver: int, names: Sequence[str]) -> Html:
    believed, game, fan, name = beliefs(view), view.game, view.hand_sizes[giver], names[giver]
    held = [card for card in view.hand if card not in game.maid_cards]
    chances = [
        sum(believed.holds(giver, one) for one in game.deck if game.can_pair(card, one)) for card in held
    ]
    whole = believed.next_draw()[0]
    total = round(100 * fan * whole)
    if 2 * (total % fan) == fan:  # A pencil must not land halfway between two percents.
        total += 1 if total / fan < round(100 * whole) else -1
    games = shares(chances, total)
    inside = (
        tag(
            "p",
            f"The draw makes a pair if {name} has a card's partner, and that is the one taken.",
            class_="cg-cause",
        ),
        aside(f"Of 100 games that fit all that was seen, {name} has the partner of this card in:"),
        tag(
            "p",
            (tag("span", tile(card), f" {number}") for card, number in zip(held, games, strict=True)),
            class_="cg-results",
        ),
        tag(
            "p",
            f"In all, that is {total} of the {100 * fan:,} cards that {name} holds in those games: ",
            f"{total} ÷ {100 * fan:,} ≈ ",
            tag("b", percent(whole)),
        ),
    )
    return sheet([tag("b", "A pair: "), f"{name} holds {count(fan, 'card')}."], believed.exact, inside, ())


def _places(decision: Decision) -> Html:
    """A habit is a share of the draws that go to the favorite places. The rest go anywhere."""
    weights = {option.move.number: option.weight for option in decision.options}
    if not weights:
        raise ValueError("No places were weighed.")
    cards, least = len(weights), min(weights.values())
    liked = sorted(str(place) for place, weight in weights.items() if weight > least + 1e-9)
    anywhere, by_habit = f"{least * cards:.0%}", f"{1 - least * cards:.0%}"
    rows = [["Any card" if not liked else "Each other card", f"{anywhere} ÷ {cards}", percent(least)]]
    cause = f"The bot takes any of the {cards} cards, each as likely as the next."
    if liked:
        sum_ = f"{by_habit} ÷ {len(liked)} + {anywhere} ÷ {cards}"
        rows.insert(0, [f"Card {' or '.join(liked)}", sum_, percent(max(weights.values()))])
        cause = f"The bot follows its habit in {by_habit} of its draws, and takes any card in {anywhere}."
    inside = tag("p", cause, class_="cg-cause"), grid(["Place", "Sum", "Each about"], rows, class_="cg-bayes")
    return sheet(tag("b", "Which place in the fan?"), True, inside, ())
