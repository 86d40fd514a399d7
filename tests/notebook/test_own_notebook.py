"""A teacher's own questions, and a learner's errors, in a real IPython shell."""

import re

import pytest
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from cardgames.notebook import Lesson
from cardgames.notebook.asking import STILL_COUNTS
from tests.browsing import ROOT
from tests.notebook.kit import marks
from tests.notebook.test_answers import answer, handed_in


@pytest.fixture
def run(restart, tmp_path, monkeypatch, capsys):
    """Runs a cell, and gives its value or else what it printed."""
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setattr(InteractiveShell, "init_sys_modules", lambda _: None)
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}), colors="nocolor")

    def run_cell(code):
        capsys.readouterr()
        value = shell.run_cell(code, store_history=True).result
        return capsys.readouterr().out.strip() if value is None else value

    yield run_cell
    InteractiveShell.clear_instance()


@pytest.fixture
def kit(run):
    run("from cardgames.notebook import Lesson\nlesson = Lesson('Mine')")
    return run


def test_the_manuals_example_is_checked_saved_and_handed_in(run, restart, tmp_path):
    manual = (ROOT / "docs/teachers/your-own-notebook.md").read_text(encoding="utf-8")
    cells = re.findall(r"```python\n(.*?)```", manual.partition("\n## ")[0], re.DOTALL)
    assert sum(len(cell.splitlines()) for cell in cells) < 20
    number, choice, sentence, task, _ = map(run, cells)
    assert "not equally likely" in answer(number, "1/11") and marks(answer(number, "16.7%")) == ["right"]
    assert marks(answer(choice, choice.question.answer)) == ["right"]
    assert sentence.question.solution in answer(sentence, "Dice have no memory.")
    task.check.click()
    assert marks(task.reply.value) == ["wrong"]
    run("def all_sixes(dice):\n    return (1 / 6) ** dice")
    task.check.click()
    assert marks(task.reply.value) == ["right"]
    text = handed_in(restart(4), tmp_path)
    assert "Notebook: Dice homework" in text and "Answer: 16.7%\n    Right, after 2 checks." in text
    assert "        return (1 / 6) ** dice" in text
    assert run(cells[0]).box.value == "16.7%"


def test_what_is_no_question_is_refused(restart):
    with pytest.raises(ValueError, match="A question is a Number"):
        restart("Mine").ask(1, "What is it?")


def test_an_own_notebook_has_no_prediction_and_covers_nothing(restart):
    assert not restart("Mine").show("Hello").covered
    with pytest.raises(ValueError, match="Only a lesson of the course"):
        Lesson("Mine").predict()


@pytest.mark.parametrize(
    ("cell", "line"),
    [
        (
            "a = 1\nb = a / 0",
            "Line 2 of your code, `b = a / 0`, stopped with ZeroDivisionError: division by zero",
        ),
        ("a = 1\nif a\n    pass", "Line 2 of your code, `if a`, stopped with SyntaxError: expected ':'"),
        ("if 1:\nb = 2", "Line 2 of your code, `b = 2`, stopped with IndentationError: expected an"),
        (
            "import cardgames as cg\ncg.OldMaid(players=9)",
            "Line 2 of your code, `cg.OldMaid(players=9)`, stop",
        ),
        ("raise KeyboardInterrupt", "Stopped."),
    ],
)
def test_an_error_in_a_cell_is_one_line(kit, cell, line):
    assert kit(cell).startswith(line) and "\n" not in kit(cell)


def test_tracebacks_stay_without_the_kit_or_when_asked_for(run):
    assert "Traceback" in run("1 / 0")
    run("from cardgames.notebook import Lesson\nLesson(4)\n%xmode Verbose")
    assert "Traceback" in run("1 / 0")


def test_an_error_in_a_bot_a_task_or_a_control_points_at_the_learners_line(kit):
    kit("import cardgames as cg\nfrom cardgames.notebook.questions import Task")
    kit("def mine(given=0):\n    return given and given.oops")
    task = kit("lesson.ask(1, Task(ask='?', check=lambda f: f(1), solution='!'), mine)")
    table = kit("lesson.table(cg.JacksTwosEights(players=2), mine, seat=None)")
    explorer = kit("lesson.explore(mine, given=[0, 1])")
    task.check.click()
    table.to_the_end.click()
    explorer.controls["given"].value = 1
    for panel in (task, table, explorer):
        assert "Line 2 of your code, <code>return given and given.oops</code>" in panel.children[-1].value
    assert kit("cg.play(cg.JacksTwosEights(players=2), mine)").startswith(
        "Line 2 of your code, `return given"
    )


def test_a_check_that_is_stopped_is_no_try(kit):
    kit("from cardgames.notebook.questions import Task\ndef slow():\n    raise KeyboardInterrupt")
    task = kit("lesson.ask(1, Task(ask='?', check=lambda f: f(), solution='!'), slow)")
    task.check.click()
    assert "Stopped." in task.children[-1].value and not task.answers.given


HALF = "def half(n):\n    return n / 2"


@pytest.fixture
def task(kit):
    kit("from cardgames.notebook.questions import Task")
    kit(HALF)
    return kit("lesson.ask(1, Task(ask='?', check=lambda f: f(84) + 0 == 42, solution='!'), half)")


def checked(task):
    """The mark of the reply."""
    task.check.click()
    return re.search(r"kit-reply kit-(\w+)", task.reply.value)[1]


@pytest.mark.parametrize("broken", ["def half(n)\n    return 0", f"1 / 0\n{HALF}"])
def test_check_does_not_score_earlier_code_when_the_cell_stopped(kit, task, broken):
    kit(broken)
    assert checked(task) == "again" and not task.answers.given
    kit(f"\n%xmode Plain\n{HALF}\n1 / 0")  # This error comes after the function is made.
    assert checked(task) == "right"


@pytest.mark.parametrize("opening", ["%%time\n", "%%capture\n", "import functools\n@functools.cache\n"])
def test_check_takes_code_that_ran_however_it_is_dressed(kit, task, opening):
    kit(opening + HALF)
    assert checked(task) == "right"
    task.cells.receive([opening + HALF])
    assert checked(task) == "right"


def test_check_does_not_score_earlier_code_when_the_page_has_other_code(task):
    task.cells.receive(["x = 1", f"{HALF} + 1"])
    assert checked(task) == "again" and not task.answers.given
    task.cells.receive(["x = 1", f"{HALF}\n"])
    assert checked(task) == "right"


@pytest.mark.parametrize("code", [f"{HALF} + 1", f"{HALF} +"])
def test_a_verdict_goes_when_other_code_is_run(kit, task, code):
    assert checked(task) == "right"
    kit("x = 1")
    assert marks(task.reply.value) == ["right"]
    kit(code)
    assert marks(task.reply.value) == ["noted"] and STILL_COUNTS in task.reply.value


@pytest.mark.parametrize("code", ["def half(n):\n    n / 2", "def half():\n    return 0"])
def test_a_teachers_check_is_neither_blamed_nor_quoted(kit, task, code):
    kit(code)
    assert checked(task) == "wrong"
    assert "<code>return</code>" in task.reply.value
    assert "42" not in task.reply.value and "Line" not in task.reply.value
