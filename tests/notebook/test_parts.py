"""Parts, marks and diagrams to complete, on paper and on screen."""

import re

import pytest

from cardgames.classroom.printables import exam
from cardgames.classroom.printables.paper import paper_of
from cardgames.classroom.printables.questions import answered
from cardgames.notebook.bank import read_given
from cardgames.notebook.contents import Entry, entry
from cardgames.notebook.practice import deal
from cardgames.notebook.questions import Number
from cardgames.notebook.script import Script
from cardgames.notebook.slips import read_toml
from tests.notebook.kit import marks
from tests.notebook.test_answers import answer, handed_in
from tests.notebook.test_own_questions import MANUAL, PLAIN

WITH_PARTS = re.findall(r"(?s)```toml\n(.*?)```", MANUAL)[1]
TREE = 'diagram.tree = [["R", "B"], ["R", "B"]]\n'
VENN = 'diagram.venn = ["A", "B"]\n'


def only(text, seed=0):
    (define,) = read_given("own.toml", text.encode()).values()
    return deal(define, seed)


def figures(html):
    return sorted(re.findall(r">(\d[\d./%]*)<", html))


def test_parts_share_their_numbers_and_add_up_their_marks():
    for seed in range(5):
        question = only(WITH_PARTS, seed)
        red = int(re.search(r"(\d) red", question.ask)[1])
        assert question.parts[1].answer * 90 == red * (red - 1)
    printed = exam.printed([question])
    assert re.findall(r"\[(\d) marks?\]", printed.asked[0]) == ["2", "2"] and printed.marks == 4
    assert re.findall(r"<b>([MAB]\d\w*)</b>", printed.answered[0]) == ["B2", "M1", "A1ft"]


@pytest.mark.parametrize(
    ("lines", "given", "computed"),
    [
        (
            TREE + 'diagram.values = { R = "3/5", "R, R" = "2/4", "B, R" = "3/4" }\n'
            'diagram.given = ["R"]\ndiagram.out_of = [5, 4]\ndiagram.products = true',
            "3/5",
            "2/5 2/4 2/4 3/4 1/4 6/20 6/20 6/20 2/20",
        ),
        ('diagram.tree = [["R", "B"]]\ndiagram.values.R = 0.7\ndiagram.write = "decimal"', "", "0.7 0.3"),
        (
            TREE.replace("tree", "frequency_tree")
            + 'diagram.values = { all = 50, "R, R" = 7, "R, B" = 13, "B, B" = 21 }\ndiagram.given = ["all"]',
            "50",
            "20 30 7 13 9 21",
        ),
        (VENN + "diagram.values = { all = 30, A = 12, B = 17, neither = 6 }", "", "7 5 12 6"),
        (
            'diagram.two_way = [["a", "b"], ["x", "y"]]\n'
            'diagram.values = { all = 20, a = 8, x = 11, "b, y" = 7 }\ndiagram.given = ["a", "b, y"]',
            "8 7",
            "6 2 5 12 11 9 20",
        ),
        ('diagram.grid = ["[2, 3]", "[5, 7]"]\ndiagram.cell = "row * column"', "2 3 5 7", "10 14 15 21"),
    ],
)
def test_a_diagram_works_out_what_is_not_typed(lines, given, computed):
    diagram = only(PLAIN + lines).diagram
    assert figures(diagram.blank) == sorted(given.split())
    assert figures(diagram.filled) == sorted(f"{given} {computed}".split())


@pytest.mark.parametrize(
    ("lines", "place", "why"),
    [
        (VENN + "diagram.values = { all = 30, A = 12 }", "one, diagram", "cannot be worked out"),
        (VENN + "diagram.values = { all = 9, A = 8, B = 7, both = 1 }", "one, diagram", "below 0"),
        (VENN + "diagram.values = { C = 1 }", "one, diagram", "'A only'"),
        ('diagram.tree = [["R", "B"]]\ndiagram.values = { R = 0.5, B = 0.6 }', "one, diagram", "add up"),
        ('diagram.tre = [["R", "B"]]', "one, diagram", "frequency_tree"),
        ('marks = ["one mark"]', "one, marks", "M1"),
        ('[[one.part]]\nask = "A?"\nsolution = "A."', "one, solution", "parts"),
        ('[two]\nask = "So."\n[[two.part]]\nask = "A?"', "two (a), solution", "missing"),
    ],
)
def test_a_slip_is_named(lines, place, why):
    with pytest.raises(ValueError, match=f"own.toml, question {re.escape(place)}: .*{why}"):
        only(PLAIN + lines)


def test_on_screen_each_part_is_saved_and_the_diagram_waits_for_an_answer(restart, tmp_path):
    (tmp_path / "socks.toml").write_text(WITH_PARTS, encoding="utf-8")
    lesson = restart("Socks")
    tree, both = lesson.ask_all("socks.toml")
    assert "<svg" in tree.heading.value and "5/9" not in tree.heading.value
    assert marks(answer(tree, "6/10")) == ["noted"] and "5/9" in tree.heading.value
    assert marks(answer(both, "2/15")) == ["right"] and "Answer: 2/15" in handed_in(lesson, tmp_path)


def test_optional_practice_opens_from_the_last_panel_and_saves_nothing(restart, tmp_path):
    practice = restart(13).finish().children[-1]
    assert not practice.pages
    practice.start.click()
    practice.next.click()
    assert marks(answer(practice.children[0], "1/10")) == ["right"]
    practice.another.click()
    assert "1 to 5" not in practice.children[0].heading.value
    for _ in range(20):
        practice.next.click()
    assert practice.next.disabled and not list(tmp_path.rglob("*.json"))


def test_a_key_keeps_its_tolerance_apart_from_the_answer():
    key = answered(Number(ask="How many?", answer=1, within=0.25, chance=False, unit="cards", solution="So."))
    assert "<b>1 card</b> (when marking, accept 0.75 to 1.25)" in key


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ("goal =", "gaol =", "plan.goal"),
        ("len(unseen)", "len(unsen) + 1", "phase 1.text"),
        ("put_jo", "jo", "worksheet.exit"),
    ],
)
def test_a_slip_in_a_plan_names_its_file_and_field(monkeypatch, old, new, place):
    text = Entry.text
    monkeypatch.setattr(
        Entry, "text", lambda *at: text(*at).replace(old, new) if at[1] == "paper.toml" else text(*at)
    )
    with pytest.raises(ValueError, match=f"lesson13/paper.toml, {place}: "):
        paper_of(13)


def test_a_slip_in_lesson_toml_names_its_file_and_field():
    text = entry(13).text("lesson.toml").replace('"ben / ana"', '"ben / anna"')
    lesson = Entry(**vars(entry(13)) | {"about": read_toml("lesson13/lesson.toml", text)})
    with pytest.raises(ValueError, match=r"lesson13/lesson\.toml, verdict\.value: .*anna"):
        Script(lesson).verdict()


def test_a_diagram_keeps_the_decimals_that_were_typed():
    filled = only(PLAIN + VENN + "diagram.values = { all = 1, A = 0.6, B = 0.3, both = 0.1 }").diagram.filled
    assert ">0.5<" in filled and ">1/2<" not in filled


@pytest.mark.parametrize(
    ("fields", "written"),
    [
        ('answer = "1 - (7/10) ** 4"', "≈ 76%"),
        ('answer = "1 - (7/10) ** 3"', "65.7%"),
        ('answer = "1/3"', "1/3 ≈ 33.3%"),
        ('answer = "6/5"\nchance = false\nunit = "dollars"', "1.20 dollars"),
    ],
)
def test_a_key_says_when_it_rounds_and_writes_money_as_money(fields, written):
    assert f"<b>{written}</b>" in answered(only(PLAIN + fields))
