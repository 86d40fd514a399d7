"""The Puzzles page: one puzzle at a time, and then the day's result. On a projector nothing is scored."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from cardgames.display import forms, plot, table
from cardgames.display.cards import stylesheet, with_art
from cardgames.display.forms import bare_button, button, row
from cardgames.display.html import Content, Html, tag, unseen
from cardgames.display.package_files import css_of
from cardgames.display.screen import BadField, Drawing, Message, Query, Screen, parts_of
from cardgames.engine.words import count, listing, quoted
from cardgames.screens.puzzles import guesses
from cardgames.screens.puzzles.daily import A_DAY, puzzle_of
from cardgames.screens.puzzles.guesses import SIGNS, Guess
from cardgames.screens.puzzles.puzzle import Answer, Puzzle
from cardgames.table.panels import with_cards

STYLES = table.CSS + forms.CSS + plot.CSS + stylesheet("reasoning")
OWN_STYLES = css_of("screens/puzzles/assets/puzzles.css")
RESULT, LAST = 0, 999  # The result stands among the puzzles' numbers.
PRAISE = {"right": "Spot on!", "close": "Close.", "off": "Not this time."}


@dataclass(kw_only=True)
class Puzzles(Screen):
    scripts = ("screens/puzzles/assets/puzzles.js",)
    waits_to_meet = True

    today: date = date.min  # the visitor's own
    day: date = date.min
    number: int = 1
    named: tuple[str, ...] = ()  # the parts that the address has. A bare one stays bare, for a bookmark.
    made: dict[str, Guess] = field(default_factory=dict)  # by a puzzle's name
    revealed: bool = False  # on a projector
    topic: str = ""  # of the working
    quote: str = ""

    @property
    def puzzle(self) -> Puzzle:
        return puzzle_of(self.day, self.number)

    @property
    def guess(self) -> Guess | None:
        return None if self.projector else self.made.get(self._name(self.number))

    @property
    def is_answered(self) -> bool:
        return self.number != RESULT and (self.revealed if self.projector else bool(self.guess))

    def meet(self, sender: dict[str, Any]) -> None:
        """The browser has the last word, since another tab may have guessed first."""
        is_first = self.today == date.min
        self.today = date.fromisoformat(sender.get("today") or str(date.today()))
        self.made |= guesses.read(sender.get("guesses", {}))
        if is_first:
            self._show(self.today)

    def follow(self, link: Query) -> None:
        parts = parts_of(link)
        day = _day(parts["day"]) if "day" in parts else self.today
        self._show(day, _number(parts["n"]) if "n" in parts else None)
        self.named = tuple(part for part in ("day", "n") if part in parts)

    def address(self) -> Query:
        parts = {"day": self.day, "n": self.number}
        return {part: [str(parts[part])] for part in self.named if parts[part]}

    def act(self, message: Message) -> None:
        match message.action:
            case "guess":
                self._take_guess(message.detail, message.fields.get("guess", ""))
            case "show":
                day, _, number = message.detail.partition("/")
                self._show(_day(day), RESULT if number == "0" else _number(number))
            case "today":
                self.follow({})
            case "reveal":
                self.revealed = True
            case "why" if self.is_answered:
                self.puzzle.working(message.detail)  # It refuses a bad topic.
                self.topic, self.quote = message.detail, ""
            case "line" if self.is_answered:
                self.quote = self.puzzle.told(int(message.detail))

    def draw(self) -> Drawing:
        if self.projector and self.number == RESULT:
            self.number = 1
        if self.number == RESULT:
            return Drawing(self._page(self._result()), STYLES + OWN_STYLES)
        puzzle, name, keep = self.puzzle, self._name(self.number), {}
        if self.guess:
            if self.guess.truth is None:
                self.made[name] = self.guess._replace(truth=puzzle.answer)
            keep[name] = self.made[name].written()
        html = with_art(self._page(self._puzzle()))
        return Drawing(html, STYLES + puzzle.css + OWN_STYLES, data={"keep": keep})

    def _show(self, day: date, number: int | None = None) -> None:
        self.day, self.revealed, self.topic, self.quote = day, False, "", ""
        if number is None:
            number = 1 if self.projector else self._first_open(range(1, A_DAY + 1))
        self.number = number

    def _take_guess(self, name: str, text: str) -> None:
        """It names its puzzle, so it counts for that one even if the app has started again meanwhile."""
        day, _, number = name.partition("/")
        self._show(_day(day), _number(number))
        self.made.setdefault(self._name(self.number), Guess(_answer(self.puzzle, text), self.today))

    def _name(self, number: int) -> str:
        return f"{self.day}/{number}"

    def _mark(self, number: int) -> str | None:
        guess = self.made.get(self._name(number))
        return guess.mark if guess and guess.truth is not None else None

    def _first_open(self, numbers: range) -> int:
        return next((number for number in numbers if not self._mark(number)), RESULT)

    # What is drawn

    def _page(self, inside: Content) -> Html:
        title = "Today" if self.day == self.today else f"{self.day:%b} {self.day.day}, {self.day.year}"
        first = max(self.number - 1, 0) // A_DAY * A_DAY + 1
        steps = [self._step(number) for number in range(first, min(first + A_DAY, LAST + 1))]
        result = None if self.projector else self._go("Result", RESULT, "cg-quiet")
        top = tag("header", tag("h1", title), tag("nav", steps, aria_label="Puzzles"), result)
        return tag("div", top, self.alert(), inside, class_="cg-form puzzles", data_large=self.projector)

    def _step(self, number: int) -> Html:
        mark = None if self.projector else self._mark(number)
        looks = {"data_score": mark, "aria_current": "step" if number == self.number else None}
        return bare_button([str(number), mark and unseen(f": {mark}")], f"show:{self._name(number)}", **looks)

    def _go(self, label: str, number: int, kind: str = "cg-main") -> Html:
        return button(label, f"show:{self._name(number)}", kind)

    def _puzzle(self) -> Html:
        puzzle, name = self.puzzle, self._name(self.number)
        facts = tag("div", (tag("p", with_cards(fact)) for fact in puzzle.facts()), class_="facts")
        question = tag("h2", puzzle.question, tabindex=-1, data_focus=not self.is_answered)
        rest = self._verdict() if self.is_answered else self._asking()
        parts = tag("div", puzzle.scene(), facts, class_="scene"), tag("div", question, rest, class_="side")
        return tag("article", parts, id=name, data_puzzle=name, data_kind=puzzle.kind)

    def _asking(self) -> Content:
        choices = {move: with_cards(label) for move, label in self.puzzle.choices.items()}
        if self.projector:
            offered = choices and tag("p", with_cards(f"{listing(self.puzzle.choices.values(), 'or')}?"))
            return offered or None, button("Reveal the answer", "reveal", "cg-main")
        control = forms.pick_one("guess", "Your move", choices, None) if choices else _slider()
        lock = button("Lock in", None, "cg-main")
        return tag("form", control, lock, data_action=f"guess:{self._name(self.number)}")

    def _verdict(self) -> Content:
        puzzle, guess = self.puzzle, self.guess
        praise = guess and f"{PRAISE[guess.mark]} "
        lines = (
            tag("p", tag("b", praise, with_cards(puzzle.solution()))),
            guess and tag("p", with_cards(_recalled(guess, puzzle))),
            tag("p", with_cards(puzzle.trap())),
        )
        looks = {"data_answer": puzzle.answer, "data_score": guess and guess.mark}
        quote = self.quote and tag("p", with_cards(self.quote), role="status")
        return (
            tag("div", lines, class_="verdict", tabindex=-1, data_focus=True, **looks),
            self._go("Next", self._following(), "cg-main next"),
            tag("section", quote, puzzle.working(self.topic), aria_label="The working", class_="working"),
            self._lesson(),
        )

    def _following(self) -> int:
        if self.projector:
            return self.number % LAST + 1
        last = A_DAY if self.number <= A_DAY else LAST
        return self._first_open(range(self.number + 1, last + 1))

    def _lesson(self) -> Html:
        from cardgames.notebook.contents import entry  # It reads every lesson's file, which can wait.

        lesson = entry(self.puzzle.lesson)
        label = f"Lesson {lesson.number}: {lesson.title}"
        if not self.lessons_url:  # That page says how to open one.
            return forms.link(label, "/lessons", data_lesson=lesson.number)
        return tag("a", label, href=self.lessons_url + lesson.file, data_lesson=lesson.number)

    def _result(self) -> Html:
        marks = [self._mark(number) for number in range(1, A_DAY + 1)]
        signs = "".join(SIGNS[mark] if mark else "·" for mark in marks)
        path = f"/puzzles?day={self.day}"
        line = f"{signs} cardgames puzzles {self.day} {self.url_of(path) if self.url_of else ''}".strip()
        days = guesses.streak(self.made.values(), self.today)
        onward = self._go("More" if all(marks) else "Carry on", self._first_open(range(1, LAST + 1)))
        inside = (
            tag("h2", f"{marks.count('right')} of {A_DAY} spot on", tabindex=-1, data_focus=True),
            tag("p", f"Your streak is {count(days, 'day')}. Each day has five new ones.", data_streak=days),
            forms.to_copy(line, "result"),
            row(onward, None if self.day == self.today else button("Today's five", "today")),
        )
        chart = guesses.chart(self.made.values())
        parts = tag("div", inside, class_="side"), tag("div", chart, class_="side")
        return tag("article", parts, id=self._name(RESULT))


def _slider() -> Html:
    slider = tag("input", type="range", name="guess", min=0, max=100, value=50, aria_label="Your guess in %")
    return tag("div", tag("output", "Slide to guess", aria_hidden="true"), slider, class_="slider")


def _recalled(guess: Guess, puzzle: Puzzle) -> str:
    if guess.miss is None:
        return f"You chose {puzzle.choices.get(str(guess.guess), guess.guess)}."
    return f"You said {guess.guess}%, which is {count(guess.miss, 'point')} off."


def _answer(puzzle: Puzzle, text: str) -> Answer:
    if text in puzzle.choices:
        return text
    if puzzle.choices:
        raise BadField("guess", "Choose a move first.")
    if not re.fullmatch(r"100|[0-9]{1,2}", text):
        raise BadField("guess", "A guess is a whole percent, from 0 to 100.")
    return int(text)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"A day is written like 2027-03-01, not {quoted(text)}.") from None


def _number(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,2}", text):
        raise ValueError(f"A puzzle's number is from 1 to {LAST}, not {quoted(text)}.")
    return int(text)
