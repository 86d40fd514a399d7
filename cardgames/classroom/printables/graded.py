"""The sheets with marks that come ready to print: each lesson's practice, and the unit's tests."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgames.classroom.printables import built_files, exam
from cardgames.classroom.printables.questions import table, worked
from cardgames.classroom.printables.sheets import box, h2, p
from cardgames.display.html import Html, joined
from cardgames.engine.words import listing
from cardgames.notebook.contents import Entry, about_the_unit, entry
from cardgames.notebook.glossary import exam_words
from cardgames.notebook.practice import Definition, another, deal, varies
from cardgames.notebook.questions import Question
from cardgames.notebook.script import script_of, unit_questions

Page = tuple[str, tuple[str, Html]]  # a file's name, with its title and its body
SEED_OF_B = 1
SKIPPING = (
    "Count the pupils with full marks on each question. One question is a rough guide: if you skip a "
    "lesson, set its practice sheet, which has the diagrams and the notation that the last test asks for. "
    "Keep the rules of the games from lessons 1 and 2, since later lessons use them. Lessons 8 and 10 are "
    "not tested here: teach both."
)


def practice(lesson: Entry) -> Iterator[Page]:
    example, *rest = map(deal, script_of(lesson.number).practice.values())
    questions = [exam.printed([one]) for one in rest]
    words = exam_words(lesson)
    top = p(f"**Exam words:** {words}.") if words else None, box(h2("Worked example"), worked(example))
    name = f"Lesson {lesson.number}"
    sheets = {
        "practice": exam.paper(f"{name} · Practice", lesson.idea, questions, top=top),
        "practice-key": exam.key(f"{name} · Practice key", lesson.idea, questions),
    }
    for kind, body in sheets.items():
        title = f"{name} {built_files.KINDS[kind].lower()}: {lesson.title}"
        yield built_files.lesson_file(lesson.number, kind), (title, body)


def unit() -> Iterator[Page]:
    for name, title in built_files.UNIT.items():
        paper, key = _two_versions(name, title) if name == "after" else _one_version(name, title)
        yield built_files.unit_file(name), (title, paper)
        yield built_files.unit_file(name, key=True), (f"{title}: mark scheme", key)


def _one_version(name: str, title: str) -> tuple[Html, Html]:
    dealt = [deal(define) for define in unit_questions(name).values()]
    questions = [_printed([one]) for one in dealt]
    advice = _what_to_skip(dealt) if name == "before" else ""
    paper = exam.paper("Probability", title, questions, top=_instructions(name))
    return paper, exam.key(f"Key · {title}", title, questions, top=advice)


def _two_versions(name: str, title: str) -> tuple[Html, Html]:
    questions = [_printed(_a_and_b(define)) for define in unit_questions(name).values()]
    papers = exam.papers(title, questions, "Probability", _instructions(name))
    return papers, exam.keys(title, questions, "Probability")


def _instructions(name: str) -> Html:
    return p(about_the_unit("scheme")["instructions"][name])


def _a_and_b(define: Definition) -> list[Question]:
    usual = deal(define)
    return [usual, another(define, [usual], SEED_OF_B) if varies(define) else usual]


def _printed(versions: Sequence[Question]) -> exam.Printed:
    """A test gives no hint of how hard a question is. Its key names the lessons to go back to."""
    plain = [replace(one, level="core") for one in versions]
    return exam.printed(plain, _lessons(versions[0]))


def _what_to_skip(questions: Sequence[Question]) -> Html:
    rows = [("Question", "If four in five have full marks", "If not")]
    for number, question in enumerate(questions, 1):
        lessons = _lessons(question)
        advice = (f"You may skip {lessons}", f"Teach {lessons} in full")
        if not lessons:
            advice = ("Go straight on", "Go over this before period 2")
        rows.append((f"{number}. {question.topic}", *advice))
    return joined(h2("What to skip, and what to go over"), p(SKIPPING), table(rows, "list small"))


def _lessons(question: Question) -> str:
    numbers = [entry(number).number for number in question.lessons]
    noun = "lesson" if len(numbers) == 1 else "lessons"
    return f"{noun} {listing(numbers)}" if numbers else ""
