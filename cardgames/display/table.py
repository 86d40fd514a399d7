"""The card table, written once for the app, for widgets and for still pictures.

`table` renders it, and `draw(root, table, send)` in assets/table.js adds clicks, focus and motion.
"""

from collections.abc import Mapping, Sequence
from html import escape
from typing import TypedDict

from cardgames.display.cards import asset, card, stylesheet, tag, unseen, with_art
from cardgames.display.choices import Choices, choices
from cardgames.display.middle import fan, middle
from cardgames.display.narration import sentence
from cardgames.display.scene import Bar, Scene
from cardgames.engine.cards import Card
from cardgames.engine.events import Ended
from cardgames.engine.game import State
from cardgames.engine.words import LETTERS, count
from cardgames.jacks_twos_eights.events import Skipped, TookCards
from cardgames.old_maid.events import Flinched, Took

CSS = stylesheet("cards", "table", "choices")
JS = asset("patch.js") + asset("table.js")


class Table(TypedDict):
    html: str
    step: int  # comes back with each click, so that a stale one can be dropped
    status: str  # whose turn it is
    say: str  # for screen readers


def table(
    state: State,
    seat: int | None = 0,
    *,
    face_up: bool = False,
    playing: bool = True,
    next_button: bool = False,
    names: Sequence[str] = LETTERS,
    notes: Mapping[int, str] | None = None,
    bars: Mapping[int, Bar] | None = None,
    hint: str | None = None,
    you: bool = True,
    prompt: str = "",
    buttons: str = "",
    in_match: bool = False,
) -> Table:
    """The table as a seat sees it; None is a spectator. With `playing`, that seat's moves are buttons.

    `notes` stand beside the names, and `hint` is a move to point at. Without `you`, the seat is called
    by its name. `prompt` and the HTML in `buttons` go on the felt, above the nearest hand.
    At the end, everyone shows the cards that they are left with.
    """
    shown = state if face_up or state.over else None
    scene = Scene(state.view(seat), shown, names, notes or {}, bars or {}, you, in_match)
    offer = choices(scene, state, playing, next_button, hint)
    offer.prompt, offer.buttons = prompt or offer.prompt, offer.buttons + buttons
    html = felt(scene, offer)
    said = [sentence(event, scene.voice) for event in scene.latest]
    say = " ".join(said if state.over else [*said, status(scene)])
    return Table(
        html=with_art(html), step=scene.view.step, status="" if state.over else status(scene), say=say
    )


def felt(scene: Scene, offer: Choices) -> str:
    """Seats run clockwise from the viewer's, which is nearest."""
    view, players = scene.view, scene.view.game.players
    near, *others = [((view.seat or 0) + step) % players for step in range(players)]
    sides = (
        {"left": others[:1], "far": others[1:-1], "right": others[-1:]} if players > 3 else {"far": others}
    )
    parts = [
        tag("div", "".join(_seat(scene, seat, offer) for seat in seats), class_=f"cg-{side}")
        for side, seats in sides.items()
    ]
    prompt = tag("p", escape(offer.prompt or status(scene)), class_="cg-prompt")
    parts += [
        tag("div", middle(scene, offer), class_="cg-middle"),
        tag("div", tag("div", prompt + offer.buttons, class_="cg-offer") + offer.pickers, class_="cg-tray"),
        tag("div", _seat(scene, near, offer), class_="cg-near"),
    ]
    cloth = tag("div", "".join(parts), class_="cg-felt")
    label = {"role": "group", "aria_label": "Card table"}
    return tag("div", cloth, class_="cg-table", data_step=view.step, data_over=view.over, **label)


def status(scene: Scene) -> str:
    """Whose turn it is, or how the game ended."""
    view, voice = scene.view, scene.voice
    if view.turn is None:
        ended = [sentence(event, voice) for event in scene.latest if isinstance(event, Ended)]
        return " ".join(ended) or "The game is over."
    whose = "Your" if view.turn == voice.you else voice.whose(view.turn)
    giver = getattr(view, "giver", None)
    if giver is None:
        return f"{whose} turn."
    return f"{whose} turn to take a card from {'you' if giver == voice.you else scene.names[giver]}."


def _seat(scene: Scene, seat: int, offer: Choices) -> str:
    view, name, size = scene.view, scene.names[seat], scene.view.hand_sizes[seat]
    note = "you" if seat == scene.voice.you else scene.notes.get(seat, "")
    plate = tag("b", escape(name)) + " " + (tag("small", escape(note)) + " " if note else "")
    plate += tag("span", str(size), class_="cg-count", title=count(size, "card"))
    plate += unseen(" card" if size == 1 else " cards")
    if badge := _badge(scene, seat):
        plate += tag("span", badge, class_="cg-badge")
    inside = tag("div", plate, class_="cg-plate")
    if bar := scene.bars.get(seat):
        inside += tag("div", escape(bar.label), class_="cg-bar", style=f"--share:{bar.share:.1%}")
    inside = tag("div", inside, class_="cg-who") + _hand(scene, seat, offer)
    mood = " cg-turn" if seat == view.turn else "" if size else " cg-out"
    return tag("div", inside, class_="cg-seat" + mood, data_at=seat)


def _badge(scene: Scene, seat: int) -> str:
    for event in reversed(scene.latest):
        match event:
            case Ended(winners, losers) if seat in winners and (len(winners) <= len(losers) or not losers):
                return "wins"
            case Ended(winners, losers) if seat in losers and (len(losers) <= len(winners) or not winners):
                return "loses"
            case Flinched() if event.seat == seat:
                return "flinches!"
            case Skipped() if event.seat == seat:
                return "misses a turn"
    out = getattr(scene.view, "out", ())
    return "out" if seat in out else ""


def _hand(scene: Scene, seat: int, offer: Choices) -> str:
    size, hand = scene.view.hand_sizes[seat], scene.hand(seat)
    if hand is None and scene.view.over and scene.maids and size == len(scene.maids):
        hand = tuple(map(Card, scene.maids))  # Even a view tells what is left of Old Maid.
    if seat == offer.fan_of:
        return fan([], "cg-closed")  # It is held out in the middle.
    source, fresh, arrived = _arrivals(scene, seat)
    slots = []
    for place, one in enumerate(hand or [None] * size):
        is_new = one in fresh if one else place >= size - arrived
        face = card(one, maid=one in scene.maids, marked=is_new)
        slots.append(
            (face, offer.cards.get(one or "", {}) | {"data_card": one, "data_from": is_new and source})
        )
    return fan(slots, "cg-open" if hand else "cg-closed")


def _arrivals(scene: Scene, seat: int) -> tuple[str, list[Card], int]:
    """Where a seat's newest cards came from, those that can be seen, and how many there are."""
    source, fresh, arrived = "", list[Card](), 0
    for event in scene.latest:
        if isinstance(event, Took) and event.seat == seat and event.card:
            source, fresh = str(event.giver), [event.card]
        elif isinstance(event, TookCards) and event.seat == seat:
            source, fresh, arrived = "stock", [*fresh, *(event.cards or ())], arrived + event.count
    return source, fresh, arrived
