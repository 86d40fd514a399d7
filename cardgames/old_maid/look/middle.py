"""The middle of an Old Maid table: the laid pairs, the card that just moved, and the fan to draw from."""

from collections.abc import Sequence

from cardgames.display.cards import tile
from cardgames.display.choices import Choices, felt_button, plays
from cardgames.display.html import Html, joined, tag, unseen
from cardgames.display.middle import fan, figure
from cardgames.display.scene import Scene
from cardgames.old_maid.events import Paired, Took
from cardgames.old_maid.rules import OldMaidView


def choices(view: OldMaidView, hint: str | None) -> Choices:
    offer, moves = Choices(), view.moves()
    if moves:
        offer.held_out = view.giver
        offer.middle = [
            plays(move, hint) | {"aria_label": f"Take card {move.number} of {len(moves)}"} for move in moves
        ]
    if view.giver == view.seat and len(view.hand) > 1:
        done = felt_button("Done", "cg-main", data_arranged=True)
        opens = offer.add_picker("arrange", "Tap a card, then the place for it.", done)
        offer.buttons.append(felt_button("Arrange my fan", **opens))
    return offer


def middle(scene: Scene, view: OldMaidView, offer: Choices) -> Html:
    action = tag("div", _just_taken(scene), _held_out(scene, offer), class_="cg-action")
    return joined(_laid_pairs(scene, view), action)


def _laid_pairs(scene: Scene, view: OldMaidView) -> Html:
    """Two places for each rank, so that a gap shows a pair that is still to be made."""
    just_laid = {
        pair: str(event.seat)
        for event in scene.latest
        if isinstance(event, Paired) and scene.latest[0].is_move
        for pair in event.pairs
    }
    if scene.look.own_rules:  # Any two cards may be a pair, so there is no telling where the gaps are.
        places = [tag("span", map(tile, pair), data_from=just_laid.get(pair)) for pair in view.pairs]
        return tag("div", unseen("Laid pairs:"), places, class_="cg-pairs cg-loose")
    places = []
    for rank in dict.fromkeys(one.rank for one in view.game.deck if one not in view.game.maid_cards):
        laid = [pair for pair in view.pairs if pair[0].rank is rank]
        places += [tag("span", tile(*pair), data_from=just_laid.get(pair)) for pair in laid]
        places += [tag("span", str(rank), class_="cg-gap", aria_hidden="true")] * (2 - len(laid))
    return tag("div", unseen("Laid pairs:"), places, class_="cg-pairs")


def _just_taken(scene: Scene) -> Html | None:
    shown: Sequence[str | None]
    match scene.latest:
        case [Took(seat, giver), Paired(_, (pair,)), *_]:
            shown, caption = pair, f"{scene.voice.does(seat, 'make')} a pair"
        case [Took(seat, giver, card=taken), *_]:
            shown, caption = [taken], f"{scene.names[giver]} → {scene.names[seat]}"
        case _:
            return None
    moved = tag("span", map(scene.look.face, shown), class_="cg-heap", data_from=str(giver))
    return figure(moved, caption, "cg-moved")


def _held_out(scene: Scene, offer: Choices) -> Html | None:
    if offer.held_out is None:
        return None
    hand = scene.hand(offer.held_out) or [None] * len(offer.middle)
    return fan(list(zip(map(scene.look.face, hand), offer.middle, strict=True)), "cg-held-out")
