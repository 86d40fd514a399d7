"""Every generated answer is found a second time, by another route. docs/programmers/tests.md says how."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest

from cardgames.analysis.estimate import Estimate
from cardgames.notebook.practice import DealAgain, Numbers
from cardgames.notebook.questions import Choice, Number
from cardgames.notebook.slips import Slip
from tests.lessons.second_route.harness import HERE, agrees, deals, files, objections, places

FILES = {str(file): file for file in files()}
ROUTES = [(file, name) for file in FILES for name in FILES[file].routes if name in FILES[file].tables]

every_route = pytest.mark.parametrize(("file", "name"), ROUTES)


@cache
def dealt(file, name):
    return list(deals(FILES[file], name))


def missing(file):
    return [name for name in file.questions if name not in file.routes and file.needs_a_route(name)]


@pytest.mark.parametrize("file", FILES.values(), ids=str)
def test_every_generated_answer_has_a_second_route(file):
    assert not missing(file), f"Write a function for each of these in {file}.py."
    assert not file.routes.keys() - file.tables.keys(), "These functions have no question."


def test_every_module_of_routes_has_its_file():
    assert {module.stem for module in HERE.glob("lesson*.py")} <= FILES.keys()


@every_route
def test_both_routes_give_one_answer(file, name):
    for one in dealt(file, name):
        assert not objections(one.question, one.second), f"Seed {one.seed}: {one.question.ask}"


class Stuck(Numbers):
    """One of its picks always gives the usual number, as if that had been typed into the formula."""

    def __init__(self, seed, stuck):
        super().__init__(seed)
        self.stuck, self.picks = stuck, 0

    def pick(self, usual, others):
        picked = super().pick(usual, others)
        self.picks += 1
        return usual if self.picks == self.stuck else picked


def figures_of(question):
    return [place.answer for place in places(question) if not isinstance(place, Choice)]


def spoiled(file, name, stuck):
    """For each deal whose answer changes when this pick is stuck, whether the route objects."""
    for one in dealt(file, name)[1:]:
        with suppress(DealAgain, Slip):  # The usual number may not go with the others.
            mutant = FILES[file].questions[name](Stuck(one.seed, stuck))
            if figures_of(mutant) != figures_of(one.question):
                yield bool(objections(mutant, one.second))


@every_route
def test_a_route_is_sharp_enough_to_object_to_mistakes(file, name):
    for one in dealt(file, name):
        for place, value in zip(places(one.question), one.second, strict=False):
            foreseen = place.wrong if isinstance(place, Number) else ()
            assert not [idea for idea in foreseen if agrees(value, idea)], one.question.ask
    for stuck in range(1, str(FILES[file].fields(name)).count("pick(") + 1):
        verdicts = spoiled(file, name, stuck)
        assert next(verdicts, True) or any(verdicts), f"Pick {stuck} can be stuck, and no seed shows it."


def edited(file, right, wrong):
    assert right in FILES[file].text
    return replace(FILES[file], text=FILES[file].text.replace(right, wrong))


@pytest.mark.parametrize(
    ("file", "name", "right", "wrong"),
    [
        ("lesson04_questions", "from_odds", "against + favor", "against + 2"),
        ("lesson02_questions", "dog_and_cat", "dog + cat - both", "dog + cat - 12"),
        ("lesson02_questions", "cannot_both_happen", "{{ floor + 3 }}", "{{ floor - 2 }}"),
        ("lesson01_worksheet", "five_events", "size - pair", "size - 1"),
        ("lesson01_worksheet", "ben_wins", "over(ana + ben + cho)", "over(ana + cho)"),
    ],
    ids=["an answer", "the words", "a choice", "a blank", "a key"],
)
def test_a_planted_mistake_fails(file, name, right, wrong):
    assert any(objections(one.question, one.second) for one in deals(edited(file, right, wrong), name))


def test_a_new_question_needs_a_route():
    assert missing(edited("lesson04_questions", "[from_odds]", "[new_odds]")) == ["new_odds"]


def test_a_route_cannot_take_a_number_that_the_file_works_out():
    file = replace(FILES["lesson04_questions"])
    file.routes = {"from_odds": lambda favor, every: favor / every}
    with pytest.raises(AssertionError, match="cannot take every"):
        next(deals(file, "from_odds"))


def test_a_simulation_is_allowed_five_standard_errors():
    half = Estimate.share(5000, 10_000)  # Its standard error is 0.005.
    assert agrees(half, 0.52) and not agrees(half, 0.53)
