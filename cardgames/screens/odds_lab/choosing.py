"""Choosing the question, the game, its rules and the bots."""

from contextlib import suppress

from cardgames.analysis.questions import questions_for
from cardgames.display.forms import button, captioned, menu, pick_one, row, switch
from cardgames.display.html import Html, tag
from cardgames.display.screen import Fields
from cardgames.engine.game import Game
from cardgames.engine.playing import bots_for
from cardgames.screens import options
from cardgames.screens.odds_lab.lab import Lab, all_questions, games_that_answer
from cardgames.screens.offers import games_on_offer, table_sizes

COMPARE = "Usual against mine"


def choices(lab: Lab) -> Html:
    tabs = {topic: question.tab for topic, question in all_questions().items()}
    return row(
        button("← Any question", "build"),
        pick_one("question", "Question", tabs, lab.topic, data_changes="ask"),
        switch("compare", COMPARE, bool(lab.usual), data_changes="compare", disabled=not _can_compare(lab)),
        _toggle("Change the game", "cg-opens"),
        tag("div", _game_form(lab), id="cg-change", popover=True, data_changes="change"),
        kind="cg-lab-choices",
    )


def in_words(lab: Lab) -> str:
    """The game, what is unusual about its rules, and who plays."""
    game, bots = lab.setup.game, lab.setup.bots
    rules = [game.declared()[name].in_words(value) for name, value in game.changed_options.items()]
    what = ", ".join(
        [game.title, f"{game.players} players", *(rule[:1].lower() + rule[1:] for rule in rules)]
    )
    against = f", against the usual {lab.usual.setup.game.title}" if lab.usual else ""
    who = "The bots take each seat in turn." if lab.question.rotate else f"Every seat is the {bots[0]} bot."
    return f"{what}{against}. {who}"


def asking(lab: Lab, topic: str) -> Lab:
    """A new question keeps a game that somebody chose, if it can be asked of that game."""
    game, kinds = lab.setup.game, games_that_answer(topic)
    if kinds and type(game) not in kinds:
        game = kinds[0]()
    elif game == next(iter(games_on_offer().values()))():
        game = next(filter(None, (questions_for(kind())[topic].showcase for kind in kinds)), game)
    return lab if topic == lab.topic else _in_place_of(lab, Lab.of(topic, game))


def changed(lab: Lab, fields: Fields) -> Lab:
    """The same lab, or a new one if the game or the bots are other ones."""
    game = options.chosen_game(lab.setup.game, fields)
    usable, bots = bots_for(game), []
    for place, usual in enumerate(questions_for(game)[lab.topic].usual_bots(game)):
        chosen = fields.get(_bot_box(game, place if lab.question.rotate else 0), "")
        bots.append(chosen if chosen in usable else usual)
    if (game, tuple(bots)) == (lab.setup.game, lab.setup.bots):
        return lab
    return _in_place_of(lab, Lab.of(lab.topic, game, bots))


def _in_place_of(old: Lab, new: Lab) -> Lab:
    new.compare(bool(old.usual) and _can_compare(new))
    return new


def _can_compare(lab: Lab) -> bool:
    with suppress(ValueError):
        return bool(lab.usual_setup())
    return False


def _game_form(lab: Lab) -> Html:
    game, bots = lab.setup.game, lab.setup.bots
    titles = {kind.name: kind.title for kind in games_that_answer(lab.topic)}
    names = {bot: bot for bot in bots_for(game)}
    labels = [f"Bot {place + 1}" for place in range(game.players)] if lab.question.rotate else ["Bot"]
    return tag(
        "div",
        captioned("game", "Game", titles, game.name),
        options.pick_players(sorted({*table_sizes(type(game)), game.players}), game.players),
        (menu(_bot_box(game, place), label, names, bots[place]) for place, label in enumerate(labels)),
        options.about_bots(game, bots),
        options.rule_controls(game),
        _toggle("Done", "cg-main cg-done"),
        class_="cg-stack",
    )


def _toggle(label: str, kind: str) -> Html:
    """The browser opens and closes the game's form by itself."""
    return tag("button", label, type="button", popovertarget="cg-change", class_=f"cg-button {kind}")


def _bot_box(game: Game, place: int) -> str:
    return options.name_in(type(game), f"bot.{place}")
