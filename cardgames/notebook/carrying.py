"""Between a learner's folder and a hand-in, both ways."""

from dataclasses import replace
from datetime import datetime
from functools import partial

from cardgames.notebook.answers import PREDICTION, Answer, Answers, Notebook, notebooks_in
from cardgames.notebook.contents import LESSONS
from cardgames.notebook.hand_in import HandIn
from cardgames.notebook.practice import exercises_of

ASIDE = " (in another place)"


def gather(current: Answers, name: str) -> tuple[str, str]:
    """The file name and the text of a hand-in of every lesson that was begun."""
    current.load()
    hand_in, troubles = HandIn(name, datetime.now().astimezone()), {}
    for notebook in dict.fromkeys([*notebooks_in(current.folder), current.lesson]):
        saved = _answers(notebook, current)
        if saved.given:
            skipped = {label: Answer(label, question) for label, question in saved.asked.items()}
            for answer in saved.given.values():
                skipped.pop(answer.label, None)
            hand_in.notebooks[notebook] = [*saved.given.values(), *skipped.values()]
        elif saved.trouble:
            hand_in.notebooks[notebook], troubles[notebook] = [], saved.trouble + "\n"
    return hand_in.file_name, hand_in.text(troubles)


def restore(hand_in: HandIn, current: Answers) -> int:
    """Add a hand-in's answers to those here, and give their number. A ValueError says what failed."""
    known = {lesson.number for lesson in LESSONS}
    if any(isinstance(notebook, int) and notebook not in known for notebook in hand_in.notebooks):
        raise ValueError("It has a lesson that is not here. A newer release of cardgames wrote it.")
    for notebook, answers in hand_in.notebooks.items():
        saved = _answers(notebook, current)
        keys = {label: define.__name__ for label, define in exercises_of(notebook).items()}
        saved.asked |= {one.label: one.question for one in answers if one == Answer(one.label, one.question)}
        saved.change(partial(_add, answers, keys | {"Prediction": PREDICTION}))
        if saved.trouble:
            raise ValueError(saved.trouble)
    return sum(bool(answer.answer) for answers in hand_in.notebooks.values() for answer in answers)


def _add(answers: list[Answer], keys: dict[str, str], given: dict[str, Answer]) -> None:
    """Of two answers to one question the right one stands, or else the one here. The other is set aside."""
    for new in answers:
        if new == Answer(new.label, new.question):
            continue
        label = new.label.partition(" (")[0]
        key, other = keys.get(label, label), new
        if new.label == label:
            here = given.get(key, Answer())
            is_better = not here.answer or (new.mark == "right" and here.mark != "right")
            best, other = (new, here) if is_better else (here, new)
            given[key] = replace(
                best,
                tries=max(best.tries, other.tries),
                saw_hint=best.saw_hint or other.saw_hint,
                saw_solution=best.saw_solution or other.saw_solution,
                wrong_ideas=other.wrong_ideas | best.wrong_ideas,
            )
        kept = [one.answer.strip() for one in given.values() if one.label.partition(" (")[0] == label]
        if other.answer.strip() not in ("", *kept):
            given[f"{key}, {len(given)}"] = replace(other, label=label + ASIDE)


def _answers(notebook: Notebook, current: Answers) -> Answers:
    return current if notebook == current.lesson else Answers(notebook, current.folder)
