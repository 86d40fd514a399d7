"""The card table, written once for the app, for widgets and for still pictures.

`table` renders it, and table/assets/table.js adds clicks, focus and motion.
"""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from cardgames.display.cards import stylesheet, with_art
from cardgames.display.choices import Choices, felt_button
from cardgames.display.html import Content, Html, joined, tag, unseen
from cardgames.display.middle import fan
from cardgames.display.scene import Bar, Scene
from cardgames.display.voice import results
from cardgames.display.working import chance
from cardgames.engine.events import Ended
from cardgames.engine.game import State
from cardgames.engine.words import LETTERS, count

CSS = stylesheet("cards", "table", "choices")


class DrawnTable(TypedDict):
    html: str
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
    buttons: Content = None,
    in_match: bool = False,
    bare: bool = False,
) -> DrawnTable:
    """The table as a seat sees it; None is a spectator. With `playing`, that seat's moves are buttons.

    `notes` stand beside the names, and `hint` is a move to point at. Without `you`, the seat is called
    by its name. `prompt` and the HTML in `buttons` go on the felt, above the nearest hand.
    At the end, everyone shows the cards that they are left with.
    A `bare` table leaves it to the page to add the cards' drawings and the game's styles.
    """
    shown = state if face_up or state.over else None
    scene = Scene(state.view(seat), shown, names, notes or {}, bars or {}, you, in_match)
    offer = scene.look.choices(state, scene.view, hint) if playing else Choices()
    if next_button and not state.over:
        offer.buttons.insert(0, felt_button("Next move", "cg-main", data_next=True))
    offer.buttons.append(joined(buttons))
    offer.prompt = prompt or offer.prompt
    html = felt(scene, offer)
    html = html if bare else with_art(joined(html, tag("style", Html(scene.look.css))))
    said = [scene.look.sentence(event, scene.voice) for event in scene.latest]
    say = " ".join(said if state.over else [*said, status(scene)])
    return DrawnTable(html=html, status="" if state.over else status(scene), say=say)


def felt(scene: Scene, offer: Choices) -> Html:
    """Seats run clockwise from the viewer's, which is nearest."""
    view, players = scene.view, scene.view.game.players
    near, *others = [((view.seat or 0) + step) % players for step in range(players)]
    sides = (
        {"left": others[:1], "far": others[1:-1], "right": others[-1:]} if players > 3 else {"far": others}
    )
    prompt = tag("p", offer.prompt or status(scene), class_="cg-prompt")
    cloth = tag(
        "div",
        (
            tag("div", (_seat(scene, seat, offer) for seat in seats), class_=f"cg-{side}")
            for side, seats in sides.items()
        ),
        tag("div", scene.look.middle(scene, offer), class_="cg-middle"),
        tag(
            "div",
            tag("div", prompt, offer.buttons, class_="cg-offer"),
            offer.pickers.values(),
            class_="cg-tray",
        ),
        tag("div", _seat(scene, near, offer), class_="cg-near"),
        class_="cg-felt",
    )
    label = {"role": "group", "aria_label": "Card table"}
    return tag("div", cloth, class_="cg-table", data_step=view.step, data_over=view.over, **label)


def status(scene: Scene) -> str:
    """Whose turn it is, or how the game ended."""
    view, voice = scene.view, scene.voice
    if view.turn is None:
        ended = [scene.look.sentence(event, voice) for event in scene.latest if isinstance(event, Ended)]
        return " ".join(ended) or "The game is over."
    whose = "Your" if view.turn == voice.you else voice.whose(view.turn)
    task = scene.look.task(scene)
    return f"{whose} turn {task}." if task else f"{whose} turn."


def _seat(scene: Scene, seat: int, offer: Choices) -> Html:
    view, size, bar = scene.view, scene.view.hand_sizes[seat], scene.bars.get(seat)
    note = "you" if seat == scene.voice.you else scene.notes.get(seat, "")
    plate = _plate(scene.names[seat], note, size, _result(scene, seat) or scene.look.badge(scene, seat))
    mood = " cg-turn" if seat == view.turn else "" if size else " cg-out"
    who = tag("div", plate, bar and _bar(bar), class_="cg-who")
    return tag("div", who, _hand(scene, seat, offer), class_="cg-seat" + mood, data_at=seat)


def _bar(bar: Bar) -> Html:
    look = {"class_": "cg-bar", "style": f"--share:{bar.share:.1%}"}
    return chance(bar.label, bar.topic, **look) if bar.topic else tag("div", bar.label, **look)


def _plate(name: str, note: str, size: int, badge: str) -> Html:
    return tag(
        "div",
        [tag("b", name), " ", note and [tag("small", note), " "]],
        tag("span", str(size), class_="cg-count", title=count(size, "card")),
        unseen(" card" if size == 1 else " cards"),
        badge and tag("span", badge, class_="cg-badge"),
        class_="cg-plate",
    )


def _result(scene: Scene, seat: int) -> str:
    told = (results(event) for event in scene.latest if isinstance(event, Ended))
    return next((f"{verb}s" for sides in told for verb, seats in sides.items() if seat in seats), "")


def _hand(scene: Scene, seat: int, offer: Choices) -> Html:
    if seat == offer.held_out:
        return fan([], "cg-closed")
    look, size, hand = scene.look, scene.view.hand_sizes[seat], scene.hand(seat)
    source, fresh, arrived = "", set[str](), 0
    for event in scene.latest:
        if arrival := look.arrival(event, seat):
            source, fresh, arrived = arrival[0], fresh.union(arrival[1]), arrived + arrival[2]
    slots = []
    for place, one in enumerate(hand or [None] * size):
        is_new = one in fresh if one else place >= size - arrived
        does = offer.cards.get(one or "", {}) if seat == scene.view.seat else {}
        slots.append((look.face(one, is_new), does | {"data_card": one, "data_from": is_new and source}))
    return fan(slots, "cg-open" if hand else "cg-closed")
