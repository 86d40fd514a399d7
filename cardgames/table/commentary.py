"""The last move with its reasons, what can be known, and the log."""

from collections.abc import Iterable
from functools import lru_cache

from cardgames.display import reasoning
from cardgames.display.cards import tag
from cardgames.display.narration import Voice, sentence, steps, why_allowed
from cardgames.display.scene import is_secret, mover
from cardgames.engine.bot import Decision
from cardgames.engine.events import Event
from cardgames.engine.game import State
from cardgames.engine.playing import bot_move
from cardgames.old_maid import OldMaid
from cardgames.old_maid.bots import Hider
from cardgames.old_maid.rules import OldMaidView
from cardgames.table.chart_points import ChartPoints
from cardgames.table.panels import bullets, news, panel, tool, weighed, with_cards
from cardgames.table.seated_game import SeatedGame

LOG_LENGTH = 60  # The latest moves only, so that a long game is no slower than a short one.


class Commentary:
    """What has happened up to a state, as one seat saw it or face up."""

    def __init__(self, seated: SeatedGame, state: State, seat: int | None, you: int | None) -> None:
        self.seated, self.state, self.seat = seated, state, seat
        self.voice = Voice(you, seated.names, in_match=bool(seated.match))
        self.steps = steps(state.history if seated.face_up else state.view(seat).history)

    def latest_states(self) -> list[State]:
        """The states after the moves that came into sight together, such as a draw and the lay after it."""
        state, found = self.state, list[State]()
        while state.previous and (not found or is_secret(state, self.seat)):
            found += [state] if found or self.seated.face_up or not self._unseen(state) else []
            state = state.previous
        return found[::-1]

    def latest_steps(self) -> list[list[Event]]:
        seen = sum(self.seated.face_up or not self._unseen(state) for state in self.latest_states())
        return self.steps[-seen:] if seen else []

    def told(self, events: Iterable[Event]) -> str:
        return " ".join(sentence(event, self.voice) for event in events)

    @property
    def news(self) -> str:
        return " ".join(map(self.told, self.latest_steps())) or _goal(self.seated)

    def panels(self, projector: bool, revealed: str, private: bool, chart: ChartPoints) -> str:
        """A projector has room for the reasons or the odds, and shows neither until it is asked to."""
        if not projector:
            return self.last_move(reasons=True, private=private) + self.knowledge(chart, brief=False)
        switches = "".join(
            tool(f"Reveal the {what}", f"reveal:{what}", on=revealed == what) for what in ("reasons", "odds")
        )
        odds = self.knowledge(chart, brief=True) if revealed == "odds" else ""
        return tag("div", switches, class_="cg-eyes") + self.last_move(revealed == "reasons", private) + odds

    def last_move(self, reasons: bool, private: bool) -> str:
        """With `private`, a bot tells what it thought, and so what it holds."""
        if not self.latest_steps():
            return panel("The deal", news(self.news))
        return panel("Last move", news(self.news) + (self.reasons(private) if reasons else ""))

    def reasons(self, private: bool) -> str:
        state = next(one for one in reversed(self.latest_states()) if private or not self._unseen(one))
        seat, rules = mover(state), list(filter(None, map(why_allowed, self.latest_steps()[-1])))
        if (private or seat == self.seat) and (decision := self._decision(state)):
            said_by_the_bot = isinstance(state.game, OldMaid)
            return bullets([*([] if said_by_the_bot else rules), *decision.reasons]) + weighed(decision)
        if bot := self.seated.bots[seat]:
            rules.append(
                f"{self.seated.names[seat]}, the {bot.name} bot, {bot.about[0].lower()}{bot.about[1:]}"
            )
        return bullets(rules)

    def knowledge(self, chart: ChartPoints, brief: bool) -> str:
        who = "everyone" if self.seat is None else self.seated.names[self.seat]
        title = (
            "What you know" if self.seat is not None and self.seat == self.voice.you else f"What {who} knows"
        )
        names, face_up = self.seated.names, self.seated.face_up
        known = reasoning.knowledge(
            self.state, self.seat, names, face_up=face_up, brief=brief, points=chart.points
        )
        return panel(title, known)

    def log(self, links: bool) -> str:
        """Newest first. With `links`, each line leads to its step."""
        latest = list(enumerate(self.steps))[: -LOG_LENGTH - 1 : -1]
        lines = (_log_line(number, self.told(events), links) for number, events in latest)
        return panel("Log", tag("ol", "".join(lines), tabindex=0, aria_label="Moves, newest first"), "cg-log")

    def _unseen(self, state: State) -> bool:
        assert state.last_move
        return state.last_move.verb in ("keep", "fan") and mover(state) != self.seat

    def _decision(self, state: State) -> Decision | None:
        """Only a move that the bot would really make gets its reasons: a visitor may have tried another."""
        before, move = state.previous, state.last_move
        assert before and move
        bot = self.seated.bots[mover(state)]
        if not bot or bot_move(before, self.seated.bots) != move:
            return None
        view = before.view(mover(state))
        if isinstance(bot, Hider) and isinstance(view, OldMaidView) and move.verb == "fan":
            return Decision(move, (), tuple(bot.explain_fan(view, self.seated.names)))
        return bot.explain(view, move, self.seated.names)


@lru_cache(maxsize=4096)
def _log_line(number: int, text: str, link: bool) -> str:
    line = tag("b", str(number or "·")) + tag("span", with_cards(text))
    line = tag("button", line, data_action=f"show:{number}", tabindex=-1) if link else line
    return tag("li", line, data_line=number)


def _goal(seated: SeatedGame) -> str:
    game = seated.game
    if not isinstance(game, OldMaid):
        return type(game).__doc__ or ""
    odd = "the joker" if game.ranks == 13 else "the only queen" if game.maids == 1 else "a queen"
    fate = "wins" if game.reverse else "loses"
    return f"Take a card from your neighbor and lay your pairs. Whoever is left with {odd} {fate}."
