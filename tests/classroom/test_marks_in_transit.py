"""A hand-in that was changed on its way gives the same marks, or else a warning."""

from datetime import UTC, datetime
from email.message import EmailMessage
from html import escape
from textwrap import fill, indent

import pytest

from cardgames.classroom.marks.doubts import doubts_about
from cardgames.notebook.answers import Answer
from cardgames.notebook.contents import entry
from cardgames.notebook.hand_in import HandIn, read
from cardgames.notebook.markdown import unmarked
from cardgames.notebook.practice import deal, exercises_of
from tests.classroom.test_marks import hand_in, marked, said, zipped


def chosen(lesson, number, **more):
    question = deal(exercises_of(lesson)[number])
    return Answer(f"Exercise {number}", unmarked(question.ask), question.answer, "right", **more)


HELPED = {"tries": 2, "saw_hint": True, "saw_solution": True, "wrong_ideas": {"1/49": "Count again. " * 9}}
OWN = "Dice homework for the second week of the spring term, to be done without any dice"
WORK = {
    4: [
        Answer("Prediction", entry(4).question, entry(4).choices[1]),
        said("3/10", **HELPED),
        said("3/8", number=2),
        Answer("Exercise 3", "Well?"),
        said("One game is far too few to tell, since luck moves the shares about.", "noted", 4),
    ],
    7: [chosen(7, 2, tries=1), chosen(7, 7, tries=1)],
    OWN: [Answer("Question 1", "Finish it.", "\ndef f(n):\n    return n < 3", "right", 1)],
}
TEXT = HandIn("Wren Ashby", datetime(2026, 3, 1, tzinfo=UTC), WORK).text()
LINES = TEXT.splitlines()


def wrapped(width, **more):
    return "\n".join(fill(line, width, **more) for line in LINES)


def page(body):
    return f"<!DOCTYPE html>\n<html><head><title>Answers of all</title></head>\n<body>{body}</body></html>"


def mail(text, subtype, charset="utf-8"):
    message = EmailMessage()
    message.set_content(text, subtype, charset, cte="quoted-printable")
    return bytes(message)


def each_line(template):
    return "".join(template.format(escape(line)) for line in LINES)


WORD_LINE = "<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:t>{}</w:t><w:delText>x</w:delText></w:p>"
CHANGED = {
    **{f"wrapped at {width}": wrapped(width) for width in (35, 50, 60, 72)},
    "wrapped with its indents": wrapped(50, subsequent_indent="    ").replace("\n    =", "\n="),
    "wrapped and double spaced": wrapped(50).replace("\n", "\n\n"),
    "wrapped with no indents": wrapped(50).replace("    ", ""),
    "quoted in a reply": "See below.\n\n" + indent(wrapped(70), "> ", lambda _: True),
    "without underlines": "\n".join(line for line in LINES if not line.startswith("=")),
    "with Word's line breaks": TEXT.replace("\n", "\v"),
    "with a spoiled first sign": "ï»¿" + TEXT,
    "breaks.html": "<p>" + each_line("{}<br />\n").replace("    ", "&nbsp; &nbsp; ") + "</p>",
    "paragraphs.html": page(each_line("\n  <p>\n    <span>{}</span>\n  </p>")),
    "source wrapped.html": page(
        "\n".join(fill(f"<p>{escape(line)}</p>", 12, break_long_words=False) for line in LINES)
    ),
    "a page with no ending": page(each_line("<div>{}</div>")),
    "pre.html": page(f"<h1>Homework: Wren</h1><pre>{escape(TEXT)}</pre>"),
    "as it was.html": page(f'<div style="white-space: pre-wrap">{escape(TEXT)}</div>'),
    "html.eml": mail(each_line("<div>{}<br></div>"), "html"),
    "plain.eml": mail(TEXT, "plain", "gb18030"),
    "word.docx": zipped({"word/document.xml": each_line(WORD_LINE)}),
    "writer.odt": zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "content.xml": each_line("<text:p>{}</text:p>").replace("    ", '<text:s text:c="4"/>'),
        }
    ),
}


def marks_of(content, name="file"):
    return marked(**{name: content.encode() if isinstance(content, str) else content})


def seen(marks):
    """All that a teacher is told, but for the spacing."""
    found = [
        (column.title, pupil.name, pupil.made, mark.state, mark.ideas, mark.answer.answer.split())
        for column in marks.columns + marks.predictions
        for pupil, mark in column.marks.items()
    ]
    return sorted(found)


WHOLE = seen(marks_of(TEXT))


@pytest.mark.parametrize("name", CHANGED)
def test_it_reads_as_the_original_with_no_warning(name):
    marks = marks_of(CHANGED[name], name)
    assert seen(marks) == WHOLE and not doubts_about(marks) and marks.right(marks.pupils[0]) == 5


@pytest.mark.parametrize("name", ["breaks.html", "pre.html", "word.docx", "writer.odt"])
def test_code_keeps_its_indents(name):
    (mark,) = marks_of(CHANGED[name], name).columns[-1].marks.values()
    assert "\ndef f(n):\n" in mark.answer.answer and "\n    return n < 3" in mark.answer.answer


def is_pointed_out(text):
    marks = marks_of(text)
    return bool(marks.skipped or doubts_about(marks))


def test_a_cut_anywhere_is_pointed_out():
    for cut in range(2, len(TEXT) - 2, 17):
        assert is_pointed_out(TEXT[:cut]) and is_pointed_out(TEXT[cut:]), cut


def test_what_follows_a_lost_beginning_still_counts():
    marks = marks_of(TEXT.partition("\n")[2])
    assert marks.right(marks.pupils[0]) == 5


def test_a_lost_line_or_line_break_changes_no_mark_in_silence():
    def right(marks):
        return sum(map(marks.right, marks.pupils))

    for place, line in enumerate(LINES):
        before, after = "\n".join(LINES[:place]), "\n".join(LINES[place + 1 :])
        for text in (f"{before}\n{after}", f"{before.rstrip()} {line}\n{after}"):
            assert right(marks_of(text)) == 5 or is_pointed_out(text), line


@pytest.mark.parametrize(
    ("text", "why"),
    [(" ".join(TEXT.split()), "line breaks"), ("{\\rtf1 " + TEXT.replace("\n", "\\\n"), "plain text")],
    ids=["one line", "RTF"],
)
def test_what_cannot_be_read_is_skipped_with_its_cause(text, why):
    marks = marks_of(text)
    assert not marks.pupils and why in marks.skipped[0].why


def test_a_lesson_that_the_pupils_computer_could_not_read_is_pointed_out():
    text = HandIn("Ana", datetime.now(UTC), {4: [], 7: WORK[7]}).text({4: "The file is damaged.\n"})
    assert read(text.encode())[0].is_incomplete


def test_an_answer_that_lost_its_signs_is_pointed_out():
    (doubt,) = doubts_about(marked(hand_in("Ana", said("?9/10"))))
    assert doubt.answers == (("Lesson 4, exercise 1", "?9/10"),)
