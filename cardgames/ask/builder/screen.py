"""Build a sentence, guess, try it, and only then see the answer. Nothing is drawn before its stage."""

from dataclasses import dataclass, field
from typing import Any

from cardgames.ask import drawing
from cardgames.ask.answers import Counted, Simulated
from cardgames.ask.builder import stages
from cardgames.ask.builder.sentence import GUESSES, Sentence
from cardgames.ask.builder.settling import FRAME
from cardgames.ask.builder.slots import Piece
from cardgames.ask.builder.tries import THOUSANDS, Tries
from cardgames.display import forms
from cardgames.display.cards import stylesheet, with_art
from cardgames.display.forms import bare_button, button, row, select
from cardgames.display.html import Content, Html, tag
from cardgames.display.package_files import css_of
from cardgames.display.screen import Drawing, Message, Screen
from cardgames.engine import checks

STYLES = forms.CSS + stylesheet("cards") + drawing.CSS + css_of("ask/builder/builder.css")
SCRIPT = "ask/builder/builder.js"
OPENING = {"trial": "cards", "n": "7", "what": "jack", "how": "at-least", "number": "3"}
STAGES = {  # each with its tab, and the button that leads to it
    "guess": ("Guess", ""),
    "once": ("Once", "Try it once"),
    "few": ("Ten", "Try it ten times"),
    "thousands": ("Thousands", f"Try it {THOUSANDS:,} times"),
    "answer": ("Answer", "Show the answer"),
}


@dataclass(kw_only=True)
class Builder(Screen):
    scripts = (SCRIPT,)

    tries: Tries = field(default_factory=lambda: Tries(Sentence.read(OPENING)))
    reached: str = "guess"  # the stage on show
    guess: str = ""
    answer: Counted | Simulated | None = None  # once it has been asked for
    announced: bool = False  # that the answer is being worked out
    shows_python: bool = False
    still: bool = False  # The visitor asks for reduced motion.

    @property
    def sentence(self) -> Sentence:
        return self.tries.sentence

    def start(self, sentence: Sentence) -> None:
        self.tries, self.reached, self.guess = Tries(sentence), "guess", ""
        self.answer, self.announced = None, False

    def meet(self, sender: dict[str, Any]) -> None:
        self.still = bool(sender.get("still"))

    def act(self, message: Message) -> None:
        match message.action:
            case "say" if (sentence := self.sentence.changed(message.fields)) != self.sentence:
                self.start(sentence)
            case "guess" if self.answer is None:
                self.guess, self.reached = list(GUESSES)[int(message.detail)], "once"
            case "stage":
                self.reached = checks.one_of("stage", message.detail, STAGES)
            case "retry":
                self.tries = Tries(self.sentence)
            case "python":
                self.shows_python = not self.shows_python

    def draw(self) -> Drawing:
        shown, is_busy = self._stage()
        python = tag("pre", self.sentence.python, tabindex=0) if self.shows_python else None
        html = tag(
            "div",
            self.alert(),
            tag("p", map(_piece, self.sentence.pieces), class_="cg-sentence"),
            tag("nav", map(self._tab, STAGES), aria_label="Stages", class_="cg-stages"),
            tag("section", tag("h2", shown.headline), shown.below, data_stage=self.reached),
            self._onward(),
            row(self.tools(), kind="cg-tools"),
            python,
            class_="cg-form cg-builder",
        )
        say = "" if is_busy else f"{self.sentence} " * (self.reached == "guess") + shown.headline
        return Drawing(with_art(html), STYLES, say, poll=FRAME if is_busy else None)

    def tools(self) -> list[Html]:
        is_open = str(self.shows_python).lower()
        return [button("Show as Python", "python", "cg-quiet", aria_expanded=is_open)]

    def _stage(self) -> tuple[stages.Shown, bool]:
        """What is on show, and whether more is on its way."""
        tries = self.tries
        match self.reached:
            case "guess":
                return stages.guessing(self.guess, is_late=self.answer is not None), False
            case "once":
                return stages.once(tries), False
            case "few":
                return stages.a_few(tries), False
            case "thousands":
                if not tries.wanted:
                    tries.grow_to(THOUSANDS)
                tries.advance(at_once=self.still)
                exact = self.answer if isinstance(self.answer, Counted) else None
                return stages.thousands(tries, exact), tries.running
        if not self.announced:
            self.announced = True
            return stages.Shown("Working it out…"), True
        if self.answer is None:
            self.answer = self.sentence.answer()
        return stages.answered(self.answer, self.guess, tries), False

    def _tab(self, stage: str) -> Html:
        is_now = stage == self.reached
        return bare_button(STAGES[stage][0], f"stage:{stage}", aria_current=is_now and "step")

    def _onward(self) -> Content:
        if self.reached in ("guess", "answer"):
            return None
        following = list(STAGES)[list(STAGES).index(self.reached) + 1]
        onward = button(STAGES[following][1], f"stage:{following}", "cg-main", id="onward")
        return row(onward, button("Again", "retry"), kind="cg-onward")


def _piece(piece: Piece) -> Content:
    """The browser's own menu lies unseen on a slot's words, so that they wrap like the rest."""
    if isinstance(piece, str) or len(piece.choices) == 1:
        return str(piece)
    words = tag("span", str(piece) or "and, or, given…", aria_hidden="true")
    menu = select(piece.name, piece.choices, piece.value, aria_label=piece.about, data_changes="say")
    return tag("span", words, menu, class_="cg-word", id=f"word-{piece.name}", data_spare=not str(piece))
