"""An exercise has two numbers: an identifier that never changes, and its place in the lesson, which is shown.

Answers are kept and matched by a label with the identifier. Only what a person reads has the other number.
"""

from cardgames.notebook.answers import Notebook
from cardgames.notebook.practice import Definition, exercises_of


def label_of(number: int) -> str:
    return f"Exercise {number}"


def exercise_of(label: str) -> str:
    """An answer that was set aside, as "Exercise 4 (in another tab)", is still to exercise 4."""
    return label.partition(" (")[0]


def by_label(notebook: Notebook) -> dict[str, Definition]:
    """The exercises in the order of their identifiers."""
    return {label_of(identifier): define for identifier, define in sorted(exercises_of(notebook).items())}


def on_show(notebook: Notebook, label: str) -> str:
    """The label with the number on show. A prediction or a teacher's own question keeps its label."""
    exercise = exercise_of(label)
    for place, identifier in enumerate(exercises_of(notebook), 1):
        if label_of(identifier) == exercise:
            return label.replace(exercise, label_of(place))
    return label


def place_of(notebook: Notebook, label: str) -> tuple[bool, list[str]]:
    """For sorting as on show. The prediction comes first, and exercise 9 before 10."""
    words = on_show(notebook, label).split()
    return not label.startswith("Prediction"), [word.zfill(3) for word in words]
