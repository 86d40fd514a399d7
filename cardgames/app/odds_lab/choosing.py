"""The widgets that choose the question, the game, its rules and the bots."""

import streamlit as st

from cardgames.app import options, room
from cardgames.app.odds_lab.lab import Lab, usual_bots
from cardgames.app.odds_lab.questions import QUESTIONS
from cardgames.engine.game import Game
from cardgames.engine.words import LETTERS
from cardgames.jacks_twos_eights import JacksTwosEights
from cardgames.old_maid import OldMaid

MOST_PLAYERS: dict[type[Game], int] = {OldMaid: 6, JacksTwosEights: 7}


def choose(lab: Lab, key: str) -> Lab:
    """The same lab, or a new one if a choice changed. With a new `key`, the widgets start from `lab`."""
    with st.container(horizontal=True, vertical_alignment="center", key="lab-choices"):
        topic = st.segmented_control(
            "Question",
            QUESTIONS,
            default=lab.topic,
            format_func=lambda topic: QUESTIONS[topic].tab,
            required=True,
            label_visibility="collapsed",
            key=f"{key} question",
        )
        if topic and topic != lab.topic:
            return _asking(topic, lab.setup.game)
        with st.popover("Change the game"):
            try:
                game, bots = _game(lab, key)
            except ValueError as mistake:
                room.alert(f"{mistake} The charts keep the last game that could be dealt.")
                return lab
    if (game, bots) == (lab.setup.game, lab.setup.bots):
        return lab
    return Lab.of(lab.topic, game, bots)


def in_words(lab: Lab) -> str:
    """The game, what is unusual about its rules, and who plays."""
    game, bots = lab.setup.game, lab.setup.bots
    rules = [
        label.lower()
        for option, label, _, value in options.SWITCHES[game.name]
        if game.options[option] == value
    ]
    if isinstance(game, OldMaid):
        rules += ["tells"] * bool(game.tells) + [f"{len(game.deck)} cards"] * (game.ranks != OldMaid().ranks)
    rules += [f"{LETTERS[first]} starts"] if (first := game.options["first"]) else []
    who = "The bots take each seat in turn." if lab.question.rotate else f"Every seat is the {bots[0]} bot."
    return f"{', '.join([game.title, f'{game.players} players', *rules])}. {who}"


def _asking(topic: str, game: Game) -> Lab:
    """A new question keeps the game, unless that has nothing to show."""
    if topic == "rising-odds" and not isinstance(game, OldMaid):
        game = OldMaid()
    elif topic == "bot-against-bot" and game == OldMaid():
        game = JacksTwosEights(players=2)
    return Lab.of(topic, game)


def _game(lab: Lab, key: str) -> tuple[Game, tuple[str, ...]]:
    before = lab.setup.game
    kinds = [kind for kind in MOST_PLAYERS if kind is OldMaid or lab.topic != "rising-odds"]
    kind = st.radio("Game", kinds, kinds.index(type(before)), lambda kind: kind.title, key=f"{key} game")
    is_same, key = kind is type(before), f"{key} {kind.name}"
    most = MOST_PLAYERS[kind]
    players = st.segmented_control(
        "Players", range(2, most + 1), default=min(before.players, most), required=True, key=f"{key} players"
    )
    bots = _bots(lab, kind(players or before.players), is_same, key)
    rules = options.rules(kind, len(bots), key, before if is_same else None)
    if "tells" in rules and (tells := before.options.get("tells")):  # A link can be finer than a slider.
        rules["tells"] = tuple(
            old if round(old, 2) == new else new for old, new in zip(tells, rules["tells"], strict=True)
        )
    return kind(len(bots), **rules), bots


def _bots(lab: Lab, game: Game, is_same: bool, key: str) -> tuple[str, ...]:
    names, rotate = list(game.bots), lab.question.rotate
    start = [*lab.setup.bots * is_same, *usual_bots(game)[len(lab.setup.bots) * is_same :]]
    if rotate:
        places = enumerate(start[: game.players], 1)
        bots = [st.selectbox(f"Bot {n}", names, names.index(bot), key=f"{key} bot {n}") for n, bot in places]
    else:
        bots = [st.selectbox("Bot", names, names.index(start[0]) * is_same, key=f"{key} bot")] * game.players
    for bot in dict.fromkeys(bots):
        st.caption(f"**{bot.capitalize()}:** {game.bot(bot).about}")
    return tuple(bots)
