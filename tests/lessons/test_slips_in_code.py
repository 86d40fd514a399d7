"""Coding tasks, answered with their solutions, starters and likely slips."""

import pytest

from tests.lessons.sample_answers import exercise
from tests.lessons.whole_notebook import defined_in

SLIPS = [  # a lesson, a task, its function, an edit to the solution, and what the reply must say
    (1, "count_the_fan", "chance_of_pair", ("len(fan)", "len(hand)"), "sample space is the fan"),
    (1, "roll_a_die", "share_at_least", (">=", ">"), "counts too"),
    (2, "count_what_fits", "count_fits", (" or ", " and "), "use `or`"),
    (2, "count_a_union", "days_with_either", (" | ", " or "), "swimming alone"),
    (3, "write_choose", "choose", (" / (step + 1)", ""), "every order"),
    (3, "simulate_birthdays", "shared_birthday", ("< people", "== people"), "complement"),
    (5, "simulate_a_wait", "average_wait", ("while", "if"), "Use `while`"),
    (5, "add_the_paths", "first_player_wins", ("tries + 1", "tries"), "last try is left out"),
    (13, "simulate_socks", "matching_socks", ("sample", "choices"), "both feet"),
    (13, "measure_dependence", "gap", ("sides * len", "sides - len"), "Do not add"),
]


def written(number, task, function, edit=("", "")):
    names = dict(defined_in(number))
    exec(task.solution.split("```")[1].removeprefix("python").replace(*edit), names)
    return names[function]


@pytest.mark.parametrize(("number", "name", "function", "edit", "words"), SLIPS)
def test_the_solution_passes_the_starter_does_not_and_a_slip_is_named(number, name, function, edit, words):
    task = exercise(number, name)
    assert task.judge(written(number, task, function)).mark == "right"
    starter = task.judge(defined_in(number)[function])
    assert starter.mark == "wrong" and "and ours" in starter.words
    slip = task.judge(written(number, task, function, edit))
    assert slip.mark == "wrong" and words in slip.words
