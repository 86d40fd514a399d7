"""The end of a game: a word to the player, the turning point, and one thing to do next."""

from collections.abc import Callable
from typing import NamedTuple

from cardgames.display.choices import felt_button
from cardgames.display.html import Content, Html, tag
from cardgames.display.voice import Voice
from cardgames.engine.events import Ended
from cardgames.engine.known_rules import UnknownRules
from cardgames.engine.playing import bots_for
from cardgames.table.commentary import Commentary
from cardgames.table.customs import TurningPoint
from cardgames.table.panels import move_number, news, panel
from cardgames.table.seated_game import SeatedGame, described

GAMES_TO_A_LESSON = 3  # Every so many games at one table, the next thing is a lesson.


class LessonLink(NamedTuple):
    title: str
    url: str


Lessons = Callable[[int], LessonLink]  # by a lesson's number


class Ending:
    """Of a game or a round that is over. Where `you` is None, everyone is called by their name."""

    def __init__(self, seated: SeatedGame, you: int | None, lessons: Lessons | None = None) -> None:
        self.seated, self.you, self.lessons = seated, you, lessons
        self.voice = Voice(you, seated.names)

    @property
    def verdict(self) -> str:
        seated, match = self.seated, self.seated.scored
        if not match:
            return seated.customs.verdict(seated.state, self.voice)
        if match.over and match.winners:
            return f"{self.voice.all_do(match.winners, 'win')} the match!"
        return f"{self.voice.all_do(seated.state.winners, 'win')} this round."

    def result(self) -> Html | None:
        """Who lost the match, and who pays the forfeit."""
        seated, match, lines = self.seated, self.seated.scored, []
        if not seated.finished:
            return None
        losers = (match or seated.state).losers
        if match:
            lines.append(f"{self.voice.all_do(losers, 'lose')}, with {max(match.totals)} points.")
        if seated.forfeit and losers:
            lines.append(f"{self.voice.all_do(losers, 'pay')} the forfeit: {seated.forfeit}")
        return panel("The result", map(news, lines), "cg-asked")

    # The turning point

    def turning_point(self) -> Html | None:
        """Where the game has no odds to find one by, it is the last move."""
        seated = self.seated
        if len(seated.states) == 1:
            return None
        at, odds = self._found() or TurningPoint(len(seated.states) - 1, "")
        told = Commentary(seated, seated.states[at], self.you, you=self.you)
        move = told.told(event for event in told.steps[-1] if not isinstance(event, Ended))
        title = f"The turning point: move {move_number(seated, self.you, at)}"
        return panel(title, [news(move), odds and tag("div", odds)], "cg-turning")

    def _found(self) -> TurningPoint | None:
        seated = self.seated
        try:
            return seated.customs.turning_point(seated.states, self.you, seated.names)
        except UnknownRules:
            return None

    # The one next thing

    @property
    def lesson(self) -> LessonLink | None:
        seated, number = self.seated, self.seated.customs.lesson
        is_due = (len(seated.earlier) + 1) % GAMES_TO_A_LESSON == 0 and not seated.match
        return self.lessons(number) if self.lessons and number and is_due else None

    @property
    def stronger(self) -> str | None:
        """For somebody who has beaten the bots: the next one up from the weakest of them."""
        seated = self.seated
        if not seated.finished or self.you not in (seated.scored or seated.state).winners:
            return None
        return next((bot for bot in bots_for(seated.game) if seated.outclassed_by(bot)), None)

    @property
    def is_rematch(self) -> bool:
        return not (self.lesson or self.stronger)

    def next_thing(self) -> Content:
        if self.lesson:
            words = f"Lesson: {self.lesson.title}"
            return tag("a", words, href=self.lesson.url, class_="cg-button cg-main", data_lesson=True)
        if self.stronger:
            opponent = described(self.seated.game, self.stronger)
            about = tag("p", opponent.said_of("This one"), class_="cg-aside")
            return _deal("Try a stronger opponent", f"again:{self.stronger}"), about
        return _deal("Play again" if self.seated.finished else "Next round", "again")


def _deal(label: str, action: str) -> Html:
    return felt_button(label, "cg-main", data_action=action, data_wait=True)
