"""Marking 500 pupils' hand-ins, from a zip: `python -m benchmarks.marks`.

Each run is a new process, so imports and working out the right answers are in the time. It is CPU time.
"""

import os
import subprocess
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from zipfile import ZIP_DEFLATED, ZipFile

from cardgames.notebook.answers import Answer
from cardgames.notebook.contents import LESSONS
from cardgames.notebook.hand_in import HandIn
from cardgames.notebook.markdown import unmarked
from cardgames.notebook.numbering import by_label
from cardgames.notebook.practice import deal
from cardgames.notebook.questions import Sentence, Task
from tests.lessons.sample_answers import right_and_wrong

PUPILS, RUNS = 500, 3
PAGE = """
import base64, sys
from cardgames.display.screen import Message
from cardgames.screens.marks import MarksPage
page = MarksPage()
page.act(Message("add", fields={"0/class.zip": base64.b64encode(open(sys.argv[1], "rb").read()).decode()}))
page.draw()
"""


def simulated(label, question, random):
    """One in ten skips. Three in ten go wrong first, and a third of those stay wrong."""
    asked, luck = Answer(label, unmarked(question.ask)), random.random()
    if luck < 0.1:
        return asked
    if isinstance(question, Sentence):
        return asked.checked(f"I think that {random.randrange(1000)} games are too few to tell.", "noted")
    if isinstance(question, Task):
        return asked.checked(f"\ndef mine(n):\n    return n * {random.randrange(1000)}", "right")
    right, wrong = right_and_wrong(question)
    if luck < 0.4:
        wrong = wrong if luck < 0.35 or hasattr(question, "choices") else f"{random.randrange(9)}/17"
        asked = asked.met(wrong, "Think again.").checked(wrong, "wrong")
    return asked if luck < 0.2 else asked.checked(right, "right")


def write_class(file, lessons, pupils=PUPILS):
    random = Random(1)
    asked = {one: {label: deal(it) for label, it in by_label(one.number).items()} for one in lessons}
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for pupil in range(1, pupils + 1):
            hand_in = HandIn(f"Learner {pupil:03}", datetime.now(UTC))
            for lesson, questions in asked.items():
                guess = Answer("Prediction", lesson.question, random.choice(lesson.choices))
                hand_in.notebooks[lesson.number] = [
                    guess,
                    *(simulated(*it, random) for it in questions.items()),
                ]
            archive.writestr(hand_in.file_name, hand_in.text())


def seconds(*arguments):
    before = os.times()
    subprocess.run([sys.executable, *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    return sum(os.times()[2:4]) - sum(before[2:4])


def main():
    print(
        f"Target: {PUPILS} pupils within 5 s.\n\n| Lessons in each hand-in | Command | Page |\n|--:|--:|--:|"
    )
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "class.zip")
        for lessons in (LESSONS[3:4], LESSONS[:6], LESSONS):
            write_class(file, lessons)
            ways = ["-m", "cardgames", "marks", file, "--csv", file.with_suffix(".csv")], ["-c", PAGE, file]
            times = (f"{median(seconds(*way) for _ in range(RUNS)):.1f} s" for way in ways)
            print(f"| {len(lessons)} | {' | '.join(times)} |", flush=True)


if __name__ == "__main__":
    main()
