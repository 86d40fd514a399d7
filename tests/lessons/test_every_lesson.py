"""What holds for every lesson. Each runs once, under nbval, with a probe that uses it as a learner would."""

import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell

from cardgames.notebook.contents import CONTENTS_PAGE, LESSONS
from cardgames.notebook.practice import deal, exercises_of
from cardgames.notebook.questions import Number, Sentence
from cardgames.notebook.script import script_of
from tests.lessons.running import FOLDER, WRITTEN, code_cells, fingerprint, read, run
from tests.lessons.sample_answers import right_and_wrong, typed

every_lesson = pytest.mark.parametrize("entry", WRITTEN, ids=lambda entry: f"lesson{entry.number:02}")

NOT_IN_A_BROWSER = {"jupyter_server", "jupyterlab", "pandas", "scipy", "streamlit", "typer"}


def test_every_lesson_has_its_notebook():
    assert tuple(WRITTEN) == LESSONS


@every_lesson
def test_it_runs_every_control_works_and_the_stored_outputs_are_current(entry):
    notebook = read(entry)
    report = run(notebook)
    assert report["waits"], "A lesson has a control to move."
    assert not NOT_IN_A_BROWSER & set(report["imported"])
    for cell, result in zip(code_cells(notebook), report["cells"], strict=True):
        stale = f"Stale: run `python -m tests.lessons.rebuild {entry.number}`. The cell is:\n{cell.source}"
        assert cell.metadata.get("cardgames") == {"fingerprint": fingerprint(cell, result)}, stale


@every_lesson
def test_it_reads_well_without_running(entry):
    text, notebook = (FOLDER / entry.file).read_text(encoding="utf-8"), read(entry)
    nbformat.validate(notebook)
    assert len(text.encode()) < 1_000_000
    assert "vnd.jupyter.widget" not in text and "widgets" not in notebook.metadata
    assert notebook.cells[0].source.startswith(f"# {entry.number}. {entry.title}")
    pictures = re.findall(r"<img [^>]*>", stored_html(notebook))
    assert pictures and all(re.search(r'alt="[^"]{20,}"', picture) for picture in pictures)
    for link in re.findall(r"\]\((\S+\.ipynb)[)#]", text):
        assert link in [CONTENTS_PAGE, "glossary.ipynb", *(lesson.file for lesson in LESSONS)]


@every_lesson
def test_the_stored_answer_is_folded_away(entry):
    html = stored_html(read(entry))
    assert "The answer:" in html
    assert "The answer:" not in re.sub(r"<details>.*?</details>", "", html, flags=re.DOTALL)
    assert script_of(entry.number).verdict().right in entry.choices
    assert len(script_of(entry.number).findings()) == 3


@every_lesson
@pytest.mark.slow
def test_every_exercise_answers_back(entry):
    questions = [deal(define) for define in exercises_of(entry.number).values()]
    checked = [question for question in questions if not isinstance(question, Sentence)]
    assert 3 <= len(checked) < len(questions), (
        "Three exercises check themselves, and one asks for a sentence."
    )
    for question in checked:
        right, wrong = right_and_wrong(question)
        assert question.hint and question.solution
        assert (question.judge(right).mark, question.judge(wrong).mark) == ("right", "wrong"), question.ask
        for idea, reply in getattr(question, "wrong", {}).items():
            assert question.judge(typed(idea) if isinstance(question, Number) else idea).words == reply
        for junk in (None, "", "banana", "1/0", "150%", "-1", "9" * 5000, "print(1)"):
            assert question.judge(junk).mark != "right"


@pytest.mark.parametrize(
    ("planted", "complaint"),
    [
        (
            "import ipywidgets as w\nb = w.Button()\nb.on_click(lambda _: 1 / 0)\nb.click()",
            "ZeroDivisionError",
        ),
        ("%no_such_magic", "did not finish|no_such_magic"),
    ],
    ids=["callback", "magic"],
)
def test_a_planted_error_fails(planted, complaint):
    with pytest.raises(AssertionError, match=complaint):
        run(nbformat.v4.new_notebook(cells=[new_code_cell(planted)]), use=False)


def stored_html(notebook):
    outputs = (output for cell in code_cells(notebook) for output in cell.outputs)
    return "".join(output.get("data", {}).get("text/html", "") for output in outputs)
