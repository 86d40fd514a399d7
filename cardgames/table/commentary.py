"""The last move with its reasons, what can be known, and the log."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from cardgames.display import reasoning
from cardgames.display.html import Content, Html, joined, tag
from cardgames.display.look import look_of
from cardgames.display.voice import Voice
from cardgames.engine.bot import Decision
from cardgames.engine.events import Event
from cardgames.engine.game import State, View
from cardgames.engine.playing import bot_move
from cardgames.table.panels import bullets, news, panel, reasons, with_cards
from cardgames.table.seated_game import SeatedGame
from cardgames.table.turns import mover

LOG_LENGTH = 60  # The latest moves only, so that a long game is no slower than a short one.


class Commentary:
    """What has happened up to a state, as one seat saw it or face up."""

    def __init__(
        self, seated: SeatedGame, state: State, seat: int | None, you: int | None, private: bool = False
    ) -> None:
        self.seated, self.state, self.seat = seated, state, seat
        self.private = private or seated.face_up  # A bot tells what it thought, and so what it holds.
        self.voice = Voice(you, seated.names, in_match=bool(seated.match))
        self.look = look_of(seated.game)
        self.steps = self.look.steps(state.history if seated.face_up else state.view(seat).history)

    @cached_property
    def latest_states(self) -> list[State]:
        """The states after the moves that came into sight together, such as a draw and the lay after it."""
        state, found = self.state, list[State]()
        while state.previous and (not found or state.is_secret_from(self.seat)):
            found += [state] if found or self.seated.face_up or not self._unseen(state) else []
            state = state.previous
        return found[::-1]

    @cached_property
    def latest_steps(self) -> list[list[Event]]:
        seen = sum(self.seated.face_up or not self._unseen(state) for state in self.latest_states)
        return self.steps[-seen:] if seen else []

    def told(self, events: Iterable[Event]) -> str:
        return " ".join(self.look.sentence(event, self.voice) for event in events)

    @property
    def news(self) -> str:
        return " ".join(map(self.told, self.latest_steps)) or self.look.goal

    def last_move(self, reasons: Content = None) -> Html:
        return panel("Last move" if self.latest_steps else "The deal", [news(self.news), reasons], "cg-last")

    @cached_property
    def last_seen(self) -> State:
        return next(one for one in reversed(self.latest_states) if self.private or not self._unseen(one))

    @cached_property
    def choice(self) -> tuple[View, Decision] | None:
        """What the bot that moved last saw and thought, if that may be told."""
        if not self.latest_steps:
            return None
        state, seat = self.last_seen, mover(self.last_seen)
        decision = self.decision(state) if self.private or seat == self.seat else None
        bot = self.seated.bots[seat]
        if not (bot and decision and state.previous):
            return None
        return bot.sees(state.previous.view(seat)), decision

    def reasons(self) -> Html | None:
        if not self.latest_steps:
            return None
        seat, rules = mover(self.last_seen), self.rules()
        if self.choice:
            decision, rules = self.choice[1], [] if self.seated.customs.bots_cite_the_rules else rules
            alike = len({option.weight for option in decision.options}) < 2  # Its reasons have said so.
            rated = any(option.wins is not None for option in decision.options)
            options = reasoning.options(decision, self.look.has("weighing")) if rated or not alike else None
            return joined(reasons(decision, self.look, rules), options)
        if opponent := self.seated.opponents.get(seat):
            rules.append(opponent.said_of(self.seated.names[seat]))
        return bullets(rules)

    def quote(self, number: int) -> Html | None:
        """A line of the seat's own log."""
        steps = self.look.steps(self.state.view(self.seat).history)
        if not 0 <= number < len(steps):
            return None
        when = tag("b", f"Move {number}. " if number else "The deal. ")
        return tag("p", when, with_cards(self.told(steps[number])), class_="cg-quote", role="status")

    def rules(self) -> list[str]:
        """Why the last move was allowed."""
        return list(filter(None, map(self.look.why_allowed, self.steps[-1])))

    def knowledge(self, brief: bool) -> Html:
        who = "everyone" if self.seat is None else self.seated.names[self.seat]
        title = (
            "What you know" if self.seat is not None and self.seat == self.voice.you else f"What {who} knows"
        )
        seated, state = self.seated, self.state
        return panel(
            title, reasoning.knowledge(state, self.seat, seated.names, face_up=seated.face_up, brief=brief)
        )

    def log(self, links: bool) -> Html:
        """Newest first. With `links`, each line leads to its step."""
        latest = list(enumerate(self.steps))[: -LOG_LENGTH - 1 : -1]
        lines = (_log_line(number, self.told(events), links) for number, events in latest)
        return panel("Log", tag("ol", lines, tabindex=0, aria_label="Moves, newest first"), "cg-log")

    def decision(self, state: State) -> Decision | None:
        """Only a move that the bot would really make gets its reasons: a visitor may have tried another."""
        before, move = state.previous, state.last_move
        assert before and move
        bot, view = self.seated.bots[mover(state)], before.view(mover(state))
        if not bot or bot_move(before, self.seated.bots) != move:
            return None
        if not state.was_arranged:
            return bot.explain(bot.sees(view), move, self.seated.names)
        explain = getattr(bot, "explain_fan", None)
        return Decision(move, (), tuple(explain(view, self.seated.names))) if explain else None

    def _unseen(self, state: State) -> bool:
        assert state.previous
        return state.view(self.seat).step == state.previous.view(self.seat).step


@lru_cache(maxsize=4096)
def _log_line(number: int, text: str, link: bool) -> Html:
    line = joined(tag("b", str(number or "·")), tag("span", with_cards(text)))
    line = tag("button", line, data_action=f"show:{number}", tabindex=-1) if link else line
    return tag("li", line, data_line=number)
