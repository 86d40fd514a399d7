"""What the builder shows at each stage, and what a screen reader hears of it."""

from collections import Counter
from typing import NamedTuple

from cardgames.analysis.estimate import Estimate
from cardgames.ask import drawing
from cardgames.ask.answers import Counted, Simulated
from cardgames.ask.builder import settling, things
from cardgames.ask.builder.sentence import GUESSES, Sentence
from cardgames.ask.builder.tries import FEW, Tries, Try, estimate
from cardgames.display.diagrams import Mark
from cardgames.display.forms import button, hint, p
from cardgames.display.html import Content, Html, tag

VERDICTS = {"lit": "✓ Yes", "": "✗ No", "out": "Does not count"}


class Shown(NamedTuple):
    headline: str
    below: Content = None


def guessing(guess: str, is_late: bool) -> Shown:
    """It is too late once the answer has been seen."""
    choices = (
        button(name, f"guess:{place}", aria_pressed=str(name == guess).lower(), disabled=is_late)
        for place, name in enumerate(GUESSES)
    )
    return Shown("What is your guess?", tag("div", choices, class_="cg-guesses"))


def once(tries: Tries) -> Shown:
    sentence, tried = tries.sentence, tries.one(0)
    headline = f"{VERDICTS[tried.mark]}. {_told(sentence, tried)}"
    lying = things.laid_out(sentence, tried, small=False)
    table = tag("div", lying, class_="cg-once", id=f"try-{tries.seed}", data_try=tried.mark or "miss")
    return Shown(headline, [table, _which_count(sentence)])


def a_few(tries: Tries) -> Shown:
    sentence, every = tries.sentence, [tries.one(number) for number in range(FEW)]
    rows = tag("ol", (_small(sentence, tried) for tried in every), class_="cg-few")
    headline = _so_many(sentence, Counter(tried.mark for tried in every))
    return Shown(headline, [rows, _which_count(sentence)])


def thousands(tries: Tries, exact: Counted | None) -> Shown:
    sentence, counts, estimates = tries.sentence, tries.counts, tries.estimates()
    headline = _so_many(sentence, counts)
    if estimates:
        headline += f" That is {estimate(counts)}."
    lines, levels = [settling.Line(estimates)], [] if exact is None else [exact]
    chart = settling.chart("Closing in", lines, levels, sentence.unit.capitalize(), headline)
    return Shown(headline, [tag("div", chart, class_="cg-plots"), _which_count(sentence)])


def answered(answer: Counted | Simulated, guess: str, tries: Tries) -> Shown:
    headline = f"The chance is {drawing.written(answer)}."
    if isinstance(answer, Estimate):
        headline = f"The chance is estimated at {answer}."
    looking_back = [_about_the_guess(guess, answer)] if guess else []
    if tries.estimates():
        looking_back.append(f"Your {tries.shown:,} {tries.sentence.unit} gave {estimate(tries.counts)}.")
    working = drawing.working(answer.working, with_question=False)
    return Shown(headline, [p(" ".join(looking_back)), tag("div", working, class_="cg-asked")])


def _about_the_guess(guess: str, answer: Counted | Simulated) -> str:
    misses = {name: round(abs(value - answer), 9) for name, value in GUESSES.items()}
    if misses[guess] == min(misses.values()):
        return f"You guessed {guess.lower()}, and no choice was nearer."
    return f"You guessed {guess.lower()}, which is too {'high' if GUESSES[guess] > answer else 'low'}."


def _small(sentence: Sentence, tried: Try) -> Html:
    lying = things.laid_out(sentence, tried, small=True)
    about = tag("div", lying, tag("small", _told(sentence, tried)))
    return tag("li", about, tag("b", VERDICTS[tried.mark]), data_try=tried.mark or "miss")


def _told(sentence: Sentence, tried: Try) -> str:
    told = dict.fromkeys(clause.told(tried.seen) for clause in sentence.clauses)
    return " ".join(f"{one[0].upper()}{one[1:]}." for one in told)


def _so_many(sentence: Sentence, counts: Counter[Mark]) -> str:
    hits, kept, every = counts["lit"], counts["lit"] + counts[""], f"{counts.total():,} {sentence.unit}"
    if not sentence.condition:
        return f"It happened in {hits:,} of {every}."
    if not kept:
        return f"None of {every} counted."
    return f"{kept:,} of {every} counted. It happened in {hits:,} of those."


def _which_count(sentence: Sentence) -> Html | None:
    return sentence.condition and hint(f"A try counts only if {sentence.condition}.")
