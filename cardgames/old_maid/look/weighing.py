"""The chances in a bot's reasons and in a hint, opened. The view is that of the player who draws."""

from collections.abc import Sequence

from cardgames.display.cards import tile
from cardgames.display.html import Html, grid, tag
from cardgames.display.working import shares, weighing_link
from cardgames.engine.bot import Decision
from cardgames.engine.reasons import PLACES
from cardgames.engine.rounding import whole_percent
from cardgames.engine.words import count, listing
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.look.next_draw import liked_places, place_sum
from cardgames.old_maid.look.sheet import aside, points, results, sheet
from cardgames.old_maid.look.working import working
from cardgames.old_maid.rules import OldMaidView
from cardgames.old_maid.wording import PAIR, the_maid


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
    evenly = sum(chances) / fan
    total = points(sum(chances))
    if points(total / 100 / fan) > points(evenly):  # Rounding twice must not end a percent too high.
        total -= 1
    each = zip(held, shares(chances, total), strict=True)
    inside = [
        aside(f"Of 100 games that fit all that was seen, {name} has the partner of this card in:"),
        results((tag("span", tile(card), f" {games}") for card, games in each), "partners"),
        tag(
            "p",
            f"In all, that is {total} of the {100 * fan:,} cards that {name} holds in those games: ",
            f"{total} ÷ {100 * fan:,} ≈ ",
            tag("b", whole_percent(evenly)),
        ),
    ]
    if not believed.players.next_pick().is_even:
        pair, maid = believed.next_draw()
        takes = f"it takes {the_maid(game, names)} in {whole_percent(maid)}"
        habits = f"That is for an even draw. By these habits, {takes}, "
        inside.append(
            tag("p", habits, "and the computer finds a pair in ", tag("b", whole_percent(pair)), ".")
        )
    title = tag("b", "A pair: "), f"{name} holds {count(fan, 'card')}."
    lead = f"The draw makes a pair if {name} has a card's partner, and that is the one taken."
    return sheet(title, lead, inside, believed.players.next_in_words(names), believed.exact)


def _places(decision: Decision) -> Html:
    picks = [option.weight for option in decision.options]
    if not picks:
        raise ValueError("No places were weighed.")
    least, anywhere = min(picks), min(picks) * len(picks)
    liked = liked_places(picks)
    rows = [
        [
            "Each other card" if liked else "Any card",
            place_sum(picks, picks.index(least) + 1),
            whole_percent(least),
        ]
    ]
    lead = f"The bot takes any of the {len(picks)} cards, each as likely as the next."
    if liked:
        rows.insert(
            0, [f"Card {listing(liked, 'or')}", place_sum(picks, liked[0]), whole_percent(max(picks))]
        )
        by_habit = f"The bot follows its habit in {whole_percent(1 - anywhere)} of its draws"
        lead = f"{by_habit}, and takes any card in {whole_percent(anywhere)}."
    table = grid(["Place", "Sum", "Each about"], rows, class_="cg-bayes")
    assumes = "Assumes nothing of the other players: this is the bot's own rule."
    return sheet(tag("b", "Which place in the fan?"), lead, table, assumes, exact=True)
