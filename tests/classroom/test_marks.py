"""Hand-ins as they reach a teacher, and what is made of them."""

import csv
import json
import shutil
from base64 import b64encode
from datetime import datetime
from email.message import EmailMessage
from html import escape
from io import BytesIO, StringIO
from textwrap import fill, indent
from zipfile import ZipFile

import pytest

from cardgames.classroom.marks import pile as piles
from cardgames.classroom.marks import report
from cardgames.classroom.marks.marking import mark_all
from cardgames.classroom.marks.pile import Pile
from cardgames.cli import main
from cardgames.display.screen import Message
from cardgames.notebook.answers import Answer
from cardgames.notebook.hand_in import HandIn
from cardgames.screens.marks import MarksPage
from tests.browsing import ROOT

RELEASED = ROOT / "tests/data/format-1/hand-ins"
SAMPLES = ROOT / "tests/data/hand-ins"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
PUPIL_A = (RELEASED / "answers-to-hand-in.txt").read_text(encoding="utf-8-sig")


def hand_in(name, *answers, lesson=4, made="2026-03-01T10:00+00:00"):
    return HandIn(name, made and datetime.fromisoformat(made), {lesson: list(answers)}).text().encode()


def said(text, mark="right", number=1, tries=1, **more):
    return Answer(f"Exercise {number}", "Well?", text, mark, tries, **more)


def zipped(files):
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def mailed(content):
    mail = EmailMessage()
    mail.set_content("Here it is.")
    mail.add_attachment(content, "text", "plain", filename="mine.txt")
    return bytes(mail)


def marked(*contents, **named):
    pile = Pile()
    for name, content in ({f"{n}.txt": one for n, one in enumerate(contents)} | named).items():
        pile.add(name, len(content), lambda content=content: content)
    return mark_all(pile)


def rights(marks):
    return {pupil.name: marks.right(pupil) for pupil in marks.pupils}


def page_with(*contents, **more):
    page = MarksPage(**more)
    page.act(
        Message("add", fields={f"{n}/Ana{n}.txt": b64encode(c).decode() for n, c in enumerate(contents)})
    )
    return page


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as end:
        main(["marks", *map(str, arguments)])
    return end.value.code, *capsys.readouterr()


def test_the_command_marks_release_1s_files(capsys, tmp_path):
    status, out, _ = run(capsys, RELEASED, "--json", "--csv", tmp_path / "marks.csv")
    expected, found = json.loads((RELEASED / "expected.json").read_bytes())["right"], json.loads(out)
    assert status == 0 and {pupil["name"]: pupil["right"] for pupil in found["pupils"]} == expected
    assert found["pupils"][0]["marks"]["Lesson 8, exercise 3"] == "skipped"
    assert [one["file"][-13:] for one in found["skipped"]] == ["expected.json"]
    rows = csv.DictReader(StringIO((tmp_path / "marks.csv").read_text(encoding="utf-8-sig")))
    assert {row["name"]: int(row["right"]) for row in rows} == expected
    out = run(capsys, RELEASED)[1]
    assert out.startswith("To go over tomorrow\n  Lesson 4, exercise 11: 2 not yet and 1 after help, of 3")
    assert "2 pupils: She is one card in 49" in out and "2 pupils: About 1 in 3" in out


def test_the_command_names_its_trouble(capsys, tmp_path):
    assert "nowhere" in run(capsys, tmp_path / "nowhere")[2]
    status, _, error = run(capsys, RELEASED / "expected.json")
    assert status == 2 and "No hand-in was found. expected.json: It is not a hand-in" in error
    copy = shutil.copy(RELEASED / "answers-to-hand-in.txt", tmp_path)
    assert "would be overwritten" in run(capsys, "--csv", copy, RELEASED)[2]


DELIVERED = {
    "utf-16.txt": PUPIL_A.encode("utf-16"),
    "windows.dat": PUPIL_A.replace("\n", "\r\n").encode("cp1252"),
    "old mac": PUPIL_A.replace("\n", "\r").encode(),
    "tabs": PUPIL_A.replace("    ", "\t").encode(),
    "no indents": PUPIL_A.replace("    ", "").encode(),
    "indented": indent(PUPIL_A, "  ").encode(),
    "double spaced": PUPIL_A.replace("\n", "\n\n").encode(),
    "wrapped": "\n".join(fill(line, 60) for line in PUPIL_A.splitlines()).encode(),
    "in a letter": f"Dear Ms Li,\n\n{PUPIL_A}\nSent from my phone".encode(),
    "twice over": (PUPIL_A * 2).encode(),
    "class.zip": zipped({"a/b.zip": zipped({"x.txt": PUPIL_A}), "__MACOSX/._b.zip": "\0"}),
    "mail.eml": mailed(PUPIL_A.encode()),
    "word.docx": zipped(
        {"word/document.xml": "".join(f"<w:p><w:t>{escape(x)}</w:t></w:p>" for x in PUPIL_A.splitlines())}
    ),
}


@pytest.mark.parametrize("name", DELIVERED)
def test_it_reads_the_same_however_it_is_delivered(name):
    def seen(marks):
        return [
            [(m.state, m.answer.answer) for m in one.marks.values()]
            for one in marks.columns + marks.predictions
        ]

    marks = marked(**{name: DELIVERED[name]})
    assert rights(marks) == {"Pupil A": 6} and seen(marks) == seen(marked(PUPIL_A.encode()))


def test_all_that_is_skipped_is_named():
    deep = zipped({"2.zip": zipped({"3.zip": zipped({"4.zip": zipped({"a.txt": PUPIL_A})})})})
    others = {"a.pdf": b"%PDF", "empty": b"", "cut.zip": deep[:50], "big": b"x" * 1_000_001, "1.zip": deep}
    marks = marked(PUPIL_A.encode(), **others)
    assert [file.split("/")[0] for file, _ in marks.skipped] == list(others) and len(marks.pupils) == 1


def test_too_much_is_refused_and_the_page_keeps_what_it_had(monkeypatch):
    page = page_with(PUPIL_A.encode())
    monkeypatch.setattr(piles, "MOST_FILES", 5)
    many = zipped({f"{n}.txt": hand_in(f"P{n}") for n in range(9)})
    with pytest.raises(ValueError, match="too much at once"):
        page.act(Message("add", fields={"0/all.zip": b64encode(many).decode()}))
    assert len(page.pile.found) == len(page.marks.pupils) == 1


@pytest.mark.parametrize("name", [name for name in EXPECTED if name != "about"])
def test_each_sample_has_its_right_value(capsys, name):
    found = json.loads(run(capsys, SAMPLES / name, "--json")[1])
    assert len(found["pupils"]) == len(EXPECTED[name])
    for part, right in EXPECTED[name].items():
        assert [pupil["right"] for pupil in found["pupils"] if part in pupil["name"]] == [right]
    warned = {"cut-short.txt": ["incomplete"], "two-computers.zip": ["name_alone"]}
    assert [warning["kind"] for warning in found["warnings"]] == warned.get(name, [])


def test_a_warning_is_in_the_text_in_the_csv_and_at_the_top_of_the_page():
    page = page_with((SAMPLES / "cut-short.txt").read_bytes())
    assert "incomplete" in report.as_text(page.marks)
    (row,) = csv.DictReader(StringIO(report.grade_book(page.marks)))
    assert "incomplete" in row["warnings"]
    assert 'data-doubt="incomplete"' in page.draw().html.partition("<h2>")[0]


def test_files_come_in_pieces_and_a_lost_piece_is_noticed(monkeypatch):
    content = zipped({"a.txt": PUPIL_A})
    start, end = ({"0/class.zip": b64encode(part).decode()} for part in (content[:100], content[100:]))
    messages = [Message("piece", "0", start), Message("piece", "1", end), Message("add", "2")]
    page = MarksPage()
    for message in messages[:1] + messages:  # The first try was given up.
        page.act(message)
    assert rights(page.marks) == {"Pupil A": 6} and not page.upload.files
    with pytest.raises(ValueError, match="did not arrive whole"):
        MarksPage().act(messages[1])
    monkeypatch.setattr("cardgames.screens.marks.LARGEST", len(content) - 1)
    page.act(messages[0])
    with pytest.raises(ValueError, match="too much at once"):
        page.act(messages[1])


@pytest.mark.parametrize(
    ("answer", "state"),
    [
        (said("30%"), "right at once"),
        (said("30%", mark="", tries=0), "right at once"),
        (said("30%", tries=2), "right after help"),
        (said("30%", saw_hint=True), "right after help"),
        (said("30%", saw_solution=True), "right after help"),
        (said("1/49", mark="right"), "not yet"),
        (said("", mark="", tries=0), "skipped"),
    ],
)
def test_a_number_is_judged_again(answer, state):
    marks = marked(hand_in("Ana", answer))
    assert marks.columns[0].mark(marks.pupils[0]).state == state


def test_wrong_ideas_come_in_our_words_once_for_each_pupil():
    met = said("30%", tries=3, wrong_ideas={"1/49": "Forged.", "1 in 49": "Forged."})
    ((idea, pupils),) = marked(hand_in("Ana", met), hand_in("Ben", said("1/49", "wrong"))).columns[0].ideas()
    assert idea.startswith("She is one card in 49") and pupils == 2


def test_a_teachers_own_question_is_not_judged_again():
    own = Answer("Question 1", "P(7)?", "1/6", "right", 2, wrong_ideas={"1/11": "Not equally likely."})
    marks = marked(hand_in("Ana", own, lesson="Dice"))
    assert rights(marks) == {"Ana": 1} and marks.columns[0].ideas() == [("Not equally likely.", 1)]
    assert "question 1 (not judged again)" in report.grade_book(marks)
    assert "Q1*" in page_with(hand_in("Ana", own, lesson="Dice")).draw().html


def test_code_is_shown_and_never_run_and_text_stays_text(tmp_path):
    code = f"\nopen({str(tmp_path / 'ran')!r}, 'w') # <script>\x1b[2J"
    page = page_with(hand_in("=1+1 <i>", said(code, number=4), said(code, number=2), lesson=12))
    html = page.draw().html
    assert "<pre>open(" in html and "<script" not in html and "<i>" not in html
    assert "\r\n'=1+1 <i>," in report.grade_book(page.marks) and "\x1b" not in report.as_text(page.marks)
    assert not list(tmp_path.iterdir())


def test_one_switch_hides_every_name_and_the_projector_starts_with_it_on():
    signed = hand_in("Ana Lopez", said("Too few games, says Ana.", "noted", number=4))
    page = page_with(signed, signed, hand_in(""), projector=True)
    assert "Ana" not in page.draw().html and "Too few games" in page.draw().html
    page.act(Message("names", fields={"hide": ""}))
    assert "Ana Lopez" in page.draw().html and "Ana1.txt" in page.draw().html
    page.act(Message("clear"))
    assert "Ana" not in page.draw().html


@pytest.mark.parametrize(
    ("name", "written", "shown"),
    [
        ("Al Ng", "Also wrong, says Al Ng.", "Also wrong, says …."),
        ("ana lopez", "Ana’s idea, by LOPEZ", "…’s idea, by …"),
        ("Anne-Marie O'Neil", "anne marie, Annemarie, O’Neil", "…, …, …"),
        ("李小明", "我是李小明。小明", "我是…。…"),
        ("Zoë", "zoe and Zoe\u0308", "… and …"),
        ("Ana", "def ana_bot(AnaBot, ana2, banana)", "def …_bot(…Bot, …2, banana)"),
        ("Ana", "Ben and cho helped, and it will rise", "… and … helped, and it will rise"),
    ],
)
def test_every_kind_of_name_is_hidden_in_what_pupils_wrote(name, written, shown):
    own = Answer("Question 1", "Why will it rise?", written, "noted", 1)
    others = hand_in("Ben Cho"), hand_in("Will")
    page = page_with(hand_in(name, own, lesson="Dice"), *others, projector=True)
    assert f'<p class="typed">{shown}</p>' in page.draw().html


@pytest.mark.parametrize("file", ["Pia Novak_4_assignsubmission_file/a.txt", "novakpia_881_9001_a.txt"])
def test_a_name_that_only_a_platform_gave_is_hidden_too(file):
    code = Answer("Question 1", "?", "\n# Pia", "wrong", 1, wrong_ideas={"code 1": "No novak_bot."})
    cut = hand_in("", code, lesson="Dice")[:-20]
    html = page_with(zipped({file: cut}), projector=True).draw().html.lower()
    assert "data-doubt" in html and "pia" not in html and "novak" not in html
