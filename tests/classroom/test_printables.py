"""The teacher's printables: fresh, right, and one page each."""

import re
from fractions import Fraction
from functools import cache
from html import unescape
from itertools import product
from math import prod
from urllib.parse import parse_qsl, urlsplit

import pytest

from cardgames.analysis.closed_forms import binomial
from cardgames.classroom.printables import build, built_files, guide, syllabuses
from cardgames.classroom.printables.built_files import APP
from cardgames.classroom.printables.paper import paper_of
from cardgames.classroom.printables.projector import projector_links
from cardgames.classroom.printables.questions import say
from cardgames.classroom.printables.sheets import timetable
from cardgames.notebook import figures
from cardgames.notebook.contents import LESSONS, entry
from cardgames.notebook.questions import Blank
from cardgames.screens.odds_lab.lab import Lab
from cardgames.table import links

NUMBERS = [lesson.number for lesson in LESSONS]
SHEETS = 2 + 3 + 3 * len(LESSONS)  # two rule cards, the scheme with period 10, and each lesson's three
SHEETS += 1 + len(syllabuses.PAGES)  # the guide
SHEETS += guide.glossary().count('class="sheet"')
STANDARD = r"7\.SP\.C\.[5-8]|HSS-(CP\.(A\.[1-5]|B\.[6-9])|MD\.(A\.[1-4]|B\.[5-7])|IC\.(A\.2|B\.5))"
KNOWN = {  # Figures from other solvers and simulators, and from sums by hand.
    1: ["29.4 draws", "3/8"],
    2: ["18/51", "96.3%", "that are both: 32"],
    3: ["5.99", "6.48", "9/28", "44/56"],
    4: ["7.3%, 16.9% and 36.9%", "6.5%, 12.5% and 15.8%", "only 13."],
    5: ["A wins 2/3", "2 draws on average", "loses 25.0%"],
    6: ["38.6%, 18.0%, 16.7% and 26.8%"],
    7: ["23.7%, 24.7%, 25.9% and 25.7%", "to 34."],
    8: ["(100%)", "(b) 3/7", "(c) 1/13"],
    9: ["= 1/5", "Place 3"],
    10: ["41.3%", "1.17", "1.65", "28.4%"],
    11: ["wins 53.", "About 1,"],
    12: ["wins 59.", "57.7 on average"],
    13: ["1,024", "2,019", "1/221", "4/49"],
    14: ["4.5%", "90.8%", "48/125", "1.54", "0.0355", "0.045"],
    15: ["25/27", "85.5%", "At 100 rounds"],
    16: ["5.77%", "15 or more", "29.7%", "1 to 11"],
}

paper = cache(paper_of)


def built(name):
    return (built_files.folder() / name).read_text(encoding="utf-8")


def words(number, kind):
    return unescape(
        re.sub("<[^>]*>", "", built(built_files.lesson_file(number, kind)).partition("<main>")[2])
    )


def printed_links(number):
    found = re.findall(
        '<dt>([^<]*)</dt><dd><a href="([^"]*)"', built(built_files.lesson_file(number, "plan"))
    )
    return {name: unescape(address).removeprefix(APP) for name, address in found}


@pytest.mark.slow
def test_the_built_files_are_fresh(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "paper_of", paper)
    names = build.build(tmp_path)
    assert sorted(names) == sorted(file.name for file in built_files.folder().glob("*.html"))
    stale = [name for name in names if (tmp_path / name).read_text(encoding="utf-8") != built(name)]
    assert not stale, "Run: python -m cardgames.classroom.printables"


def test_the_index_leads_to_every_file_and_each_stands_alone():
    files = {file.name: file for file in built_files.folder().glob("*.html")}
    assert {*re.findall('<a href="([^"]*)"', built(built_files.INDEX)), built_files.INDEX} == set(files)
    assert not [name for name in files if re.search(r"<script|src=|url\(|stylesheet|\*\*", built(name))]
    assert sum(file.stat().st_size for file in files.values()) < 150_000 * len(NUMBERS)


@pytest.mark.parametrize("number", NUMBERS)
def test_a_plan_fills_45_minutes_and_names_real_things(number):
    lesson = paper(number)
    assert sum(step.minutes for step in timetable(lesson)) == 45
    assert lesson.standards and all(re.fullmatch(STANDARD, code) for code in lesson.standards)
    steps = " ".join(step.text for step in timetable(lesson))
    assert set(re.findall(r"\*\*(.+?)\*\*", steps)) == set(projector_links(entry(number)))
    mentions = re.findall(r"[Tt]asks? (\d(?:,? (?:and )?\d)*)", steps)
    assert set(re.findall(r"\d", " ".join(mentions))) == {str(n + 1) for n in range(len(lesson.tasks))}


@pytest.mark.parametrize("number", NUMBERS)
def test_the_key_has_the_answers_and_the_worksheet_has_none(number):
    lesson = paper(number)
    key, worksheet = (built(built_files.lesson_file(number, kind)) for kind in ("key", "worksheet"))
    answers = [say(task.solution) for task in [*lesson.tasks, lesson.exit] if task.solution]
    cells = [cell for task in lesson.tasks for row in task.table for cell in row if isinstance(cell, Blank)]
    answers += [say(lesson.answer), *(f"<td><b>{say(cell.answer)}</b>" for cell in cells)]
    assert [answer for answer in answers if answer not in key or answer in worksheet] == []
    assert [figure for figure in KNOWN[number] if figure not in words(number, "key")] == []


@pytest.mark.parametrize("number", [1, 4, 6, 7])
def test_a_sheet_with_whole_games_of_old_maid_fixes_the_seating(number):
    assert re.search("A is dealt to first, and [^.]*draws first", words(number, "worksheet"))


@pytest.mark.parametrize("number", NUMBERS)
def test_the_printed_links_open_at_a_games_start(number):
    printed = printed_links(number)
    assert printed == projector_links(entry(number))
    assert all(path.endswith("&projector=1") for path in printed.values())
    sitting = links.read(printed["Position"], stepping=printed["Position"].startswith("/step"))
    assert sitting.step == 0 and sitting.state.turn == sitting.state.game.first
    if "Odds lab" in printed:
        asked = dict(parse_qsl(urlsplit(printed["Odds lab"]).query))
        lab = Lab.read(asked)
        assert (lab.topic, lab.address["bots"], lab.wanted) == (asked["question"], asked["bots"], 0)


def test_the_unluckiest_seat_agrees_with_listing_every_outcome():
    chances = [0.5, 0.3, 0.2]
    for at_least in range(1, 8):
        runs = [run for run in product(range(3), repeat=6) if max(map(run.count, range(3))) >= at_least]
        listed = sum(prod(chances[seat] for seat in run) for run in runs)
        assert entry(6).part("counting").some_seat_loses(at_least, 6, chances) == pytest.approx(listed)


def test_the_usual_range_leaves_out_at_most_5_percent_at_each_end():
    assert figures.usual(binomial(10, Fraction(1, 2))) == "2 to 8"  # 0 or 1: 1.1%. With 2: 5.5%.


def test_every_sheet_prints_on_one_page_of_a4_and_of_letter(page):
    page.goto((built_files.folder() / built_files.EVERYTHING).as_uri())
    page.locator(".sheet:has(.pages)").evaluate_all(
        "all => all.forEach(one => one.remove())"
    )  # These run on.
    for size in "A4", "Letter":
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=size))) == SHEETS, size
    page.emulate_media(media="print")
    sizes = page.locator(".sheet").evaluate_all(
        "all => all.map(one => [one.firstChild.textContent, one.offsetHeight, one.scrollWidth])"
    )
    millimeter = 96 / 25.4  # Letter leaves 255 mm inside the margins. Another font may need a little more.
    assert [name for name, high, wide in sizes if high > 248 * millimeter or wide > 186 * millimeter] == []


def test_no_question_with_marks_is_too_tall_for_a_page(page):
    page.goto((built_files.folder() / built_files.EVERYTHING).as_uri())
    page.emulate_media(media="print")
    sizes = page.locator(".quiz > li").evaluate_all(
        "all => all.map(one => [one.textContent, one.offsetHeight])"
    )
    assert sizes and [words[:60] for words, high in sizes if high > 235 * 96 / 25.4] == []


def test_the_sheets_give_the_commands_that_work_after_the_set_up():
    printed = (built_files.folder() / built_files.EVERYTHING).read_text(encoding="utf-8")
    assert "python start.py" in printed and not re.search(r"cardgames (app|lessons)", printed)
