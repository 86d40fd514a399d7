"""A clause, such as "I get at least 3 jacks". Only those that are left to chance are on offer."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardgames.ask.builder.code import Code
from cardgames.ask.builder.settings import Measure, Subject
from cardgames.ask.builder.slots import Chooser, Piece, in_words
from cardgames.ask.events import RELATIONS, Seen
from cardgames.ask.question import Inquiry

SIGNS = {"at-least": ">=", "exactly": "==", "at-most": "<="}
SAMPLE, TOO_RARE = 1_000, 10  # Games cannot be counted, so a sample tells what happens in them.

# A second clause must matter, and must not settle the question. So all of these must be able to
# happen, where each says whether the first clause holds, and whether the second does.
NEEDED = {
    "and": [(True, True), (True, False), (False, True)],
    "or": [(True, False), (False, True), (False, False)],
    "given": [(True, True), (False, True)],
}

Test = tuple[str, int]  # such as ("at-least", 3)


class Clause(NamedTuple):
    pieces: Sequence[Piece]
    who: str
    what: str
    subject: Subject
    code: Code  # of its event

    @property
    def bracketed(self) -> str:
        """Its Python, ready for & or |."""
        return self.code.text if self.subject.measures[self.what].is_fact else f"({self.code.text})"

    def told(self, seen: Seen) -> str:
        """How it came out in one try."""
        measure = self.subject.measures[self.what]
        if measure.is_fact:
            return str(self) if self.code.value.holds(seen) else f"{self.subject.words} {measure.denied}"
        number = measure.code.value.value(seen)
        return f"{self.subject.words} {measure.verb}{number} {measure.after(number)}"

    def __str__(self) -> str:
        return in_words(self.pieces)


class Before(NamedTuple):
    """The first clause, and the word that joins a second to it."""

    clause: Clause
    word: str


def clause(choose: Chooser, subjects: Mapping[str, Subject], before: Before | None = None) -> Clause:
    """The slots of a second clause have a 2 after their names."""
    end, also = ("2", ", in the second clause") if before else ("", "")
    usual_who = usual_what = ""
    if before:
        usual_who = next((name for name in subjects if name != before.clause.who), "")
        usual_what = before.clause.what
    names = {name: one.words for name, one in subjects.items()}
    who = choose.slot(f"who{end}", f"Who or which{also}", names, usual_who)
    subject = subjects[who.value]
    names = {name: one.many for name, one in subject.measures.items()}
    what = choose.slot(f"what{end}", f"What to look for{also}", names, usual_what)
    measure = subject.measures[what.value]
    if measure.is_fact:
        return Clause([who, " ", what], who.value, what.value, subject, measure.code)

    # Failing all else, the clauses exclude or imply each other. That is worth finding out too.
    tests = _tests(measure, before) or _tests(measure, None)
    names = {how: how.replace("-", " ") for how, _ in tests}
    how = choose.slot(f"how{end}", f"How it compares{also}", names, "at-least")
    numbers = [number for one, number in tests if one == how.value]
    middle = numbers[(len(numbers) - 1) // 2]
    number = choose.slot(f"number{end}", f"Which number{also}", {one: str(one) for one in numbers}, middle)
    sign = SIGNS[how.value]
    event = RELATIONS[sign].holds(measure.code.value, number.value)
    what = what._replace(short=measure.after(number.value))
    pieces: list[Piece] = [who, f" {measure.verb}", how, " ", number, " ", what]
    code = Code(event, f"{measure.code.text} {sign} {number.value}")
    return Clause(pieces, who.value, what.value, subject, code)


def left_to_say(subjects: Mapping[str, Subject], before: Before) -> dict[str, Subject]:
    """Without what would only repeat the first clause, or deny it."""
    first = before.clause
    is_one_thing = any(one.is_fact for one in first.subject.measures.values())
    suspects = first.subject.measures if is_one_thing else [first.what]  # All of a hand's would take long.
    measures = {
        name: one
        for name, one in first.subject.measures.items()
        if name not in suspects or _tests(one, before)
    }
    left = {**subjects, first.who: first.subject._replace(measures=measures)}
    return {name: one for name, one in left.items() if one.measures}


def _tests(measure: Measure, before: Before | None) -> list[Test]:
    """Those that make sense. A fact is 1 where it holds."""
    tally, least = _tally(measure, before)
    numbers = sorted({number for _, number in tally})
    tests = [(how, number) for how in SIGNS for number in numbers if (how, number) != ("at-most", 0)]

    def makes_sense(how: str, number: int) -> bool:
        holds, ways = RELATIONS[SIGNS[how]].holds, Counter[tuple[bool, bool]]()
        for (first, value), many in tally.items():
            ways[first, holds(value, number)] += many
        is_open = all(ways[True, second] + ways[False, second] >= least for second in (True, False))
        return is_open and (not before or all(ways[case] for case in NEEDED[before.word]))

    return [test for test in ([("exactly", 1)] if measure.is_fact else tests) if makes_sense(*test)]


def _tally(measure: Measure, before: Before | None) -> tuple[Counter[tuple[bool, Any]], int]:
    """The ways to each value, where the first clause holds and where not. And the fewest that count."""
    about = measure.code.value
    inquiry = Inquiry(about, before and before.clause.code.value)
    ways = inquiry.ways or Counter(inquiry.run(SAMPLE, seed=0).results)
    tally = Counter[tuple[bool, Any]]()
    for values, many in ways.items():
        seen = inquiry.seen(values)
        tally[inquiry.allows(seen), about.holds(seen) if measure.is_fact else about.value(seen)] += many
    return tally, 1 if inquiry.ways else TOO_RARE
