"""The Python side of the site's app, in ordinary Python. Nothing here downloads."""

import json
import re
import subprocess
import sys
import tomllib
from base64 import b64encode

import pytest

from cardgames.classroom.printables import built_files
from cardgames.classroom.store import Store
from cardgames.display.screen import Message
from cardgames.notebook.contents import LESSONS
from cardgames.screens.class_page import ClassPage
from cardgames.screens.lessons import Lessons
from cardgames.screens.teach import Teach
from cardgames.site import app, pages, runtime
from cardgames.site.host import Host
from cardgames.site.notebooks import ASSETS
from cardgames.site.own_classes import OwnClasses
from tests.app.teaching import ANSWERS
from tests.browsing import ROOT

APP = "http://127.0.0.1/cards/app/"


def test_a_query_is_followed_and_written_back():
    request = {"path": "step", "projector": True, "query": "game=old-maid&players=3&seed=7&projector=1"}
    answer = json.loads(Host(APP, "").answer(json.dumps(request)))
    assert 'data-step="0"' in answer["update"]["html"] and "cg-projector" in answer["update"]["html"]
    assert "players=3" in answer["query"] and "projector" not in answer["query"]


def test_the_colors_are_streamlits():
    themes = tomllib.loads((ROOT / ".streamlit/config.toml").read_text(encoding="utf-8"))["theme"]
    found = re.findall(r"--st-[a-z-]+-color: (#\w+)", (ASSETS / "app/app.css").read_text(encoding="utf-8"))
    assert found == [*themes["light"].values(), *themes["dark"].values()]


def test_a_downloaded_plan_links_to_the_app_that_gave_it():
    teach = Teach(url_of=Host(APP, "").url_of)
    teach.act(Message("sheet", "04-plan.html"))
    link = f"{APP}class/?lesson=4&amp;projector=1"
    assert f'<a href="{link}">{link}</a>' in teach.download.content
    assert "localhost" not in teach.download.content and "start.py" not in teach.download.content


def test_streamlits_lessons_page_says_how_to_open_them():
    html = Lessons().draw().html
    assert "python start.py lessons" in html and html.count("<h2>") == len(LESSONS)


def test_no_printable_that_anyone_can_open_holds_an_answer(tmp_path):
    pages.write(tmp_path)
    printables = {file.name: file.read_text(encoding="utf-8") for file in (tmp_path / "teacher").iterdir()}
    assert {"04-worksheet.html", "04-plan.html", "everything.html"} <= printables.keys()
    assert not [name for name, html in printables.items() if ANSWERS.search(html)]


def test_without_keys_not_even_the_teacher_is_offered_one(tmp_path, monkeypatch):
    for name, html in built_files.read_all(keys=False).items():  # as the app's first download has them
        (tmp_path / name).write_text(html, encoding="utf-8")
    monkeypatch.setattr(built_files, "folder", lambda: tmp_path)
    teach = Teach()
    teach.act(Message("quiz", fields={"lesson-1": "1"}))
    assert not ANSWERS.search(teach.draw().html + teach.download.content)
    for unwanted in (app.NOT_FOR_THE_APP, runtime.NOT_FOR_NOTEBOOKS):
        packed = " ".join(runtime.this_project(unwanted))
        assert "questions.toml" in packed and not re.search(r"/(paper|worksheet)\.toml|/teacher/", packed)


def test_the_units_tests_reach_only_a_site_with_keys_and_never_its_notebooks():
    def tests_in(files):
        return [name for name in files if re.search(r"unit(/|-)(before|review|after)", name)]

    assert tests_in(app.ours(keys=True)) and all(map(app.FOR_TEACH.match, tests_in(app.ours(keys=True))))
    assert not tests_in(app.ours(keys=False)) and not tests_in(
        runtime.this_project(runtime.NOT_FOR_NOTEBOOKS)
    )
    assert not any("Version B" in html for html in built_files.read_all(keys=False).values())
    assert "Version B" in built_files.read(built_files.EVERYTHING, keys=True)


def test_the_pages_under_play_need_nothing_that_comes_later():
    script = """
import json, sys
from cardgames.notebook.contents import LESSONS
from cardgames.screens.pages import pages_under
from cardgames.site.host import Host

host = Host("/", "")
for path in ["", *(path for path, page in pages_under("").items() if page.on_the_site)]:
    for query in "", "game=old-maid&seed=1", "game=jacks-twos-eights&seed=1":
        host.answer(json.dumps({"path": path, "query": query, "projector": False}))
print(*(name.replace(".", "/") + ".py" for name, one in sys.modules.items() if not hasattr(one, "__path__")))
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "cardgames/screens/rules.py" in loaded
    assert list(filter(app.NOT_FOR_PLAY.match, loaded)) == []


def visit(file):
    screen = OwnClasses(store=Store(file))
    send(screen)
    return screen


def send(screen, action=None, **fields):
    messages = [{"id": str(screen.version), "action": action, "fields": fields}] if action else []
    screen.receive({"messages": messages, "sender": {}})
    return screen.update()["html"]


def with_a_game(file, loser):
    screen = visit(file)
    send(screen, "start", lesson="6", players="4")
    send(screen, "add", table="1", loser=loser)
    assert not screen.problem
    return screen


def games(screen, code):
    send(screen, f"enter:{code}")
    send(screen, "save:results")
    return screen.download.content


@pytest.mark.parametrize("kind", [ClassPage, OwnClasses])
def test_only_a_server_offers_devices_and_a_key_file(tmp_path, kind):
    screen = kind(store=Store(tmp_path / "rooms"))
    html = send(screen) + send(screen, "start", lesson="6", players="4") + send(screen, "side:class")
    actions = set(re.findall(r'data-action="(unlock|save:key|open:yes|side:devices)"', html))
    assert len(actions) == (4 if kind is ClassPage else 0)


def test_a_saved_class_joins_those_that_are_there_and_replaces_none(tmp_path):
    school, home = with_a_game(tmp_path / "school", "A"), with_a_game(tmp_path / "home", "B")
    before = {screen.code: games(screen, screen.code) for screen in (school, home)}
    send(school, "save-classes")
    saved = b64encode(school.download.content).decode()
    send(home, "open-classes", file=saved)
    assert {code: games(visit(tmp_path / "home"), code) for code in before} == before
    send(home, "add", table="2", loser="C")
    assert "Already here" in send(home, "open-classes", file=saved)
    assert games(home, school.code) != before[school.code]
    send(home, "delete")
    send(home, "open-classes", file=saved)
    assert games(home, school.code) == before[school.code]


@pytest.mark.parametrize("in_another_tab", [False, True])
def test_a_deleted_class_gives_way_to_its_saved_file(tmp_path, in_another_tab):
    screen = with_a_game(tmp_path / "rooms", "A")
    code = screen.code
    send(screen, "step:3")
    send(screen, "save-classes")
    saved = b64encode(screen.download.content).decode()
    other = visit(tmp_path / "rooms") if in_another_tab else screen
    send(other, f"enter:{code}")
    send(other, "delete")
    send(other, "open-classes", file=saved)
    [row] = re.findall(r'data-changes="(edit:\d+)"', send(screen))
    send(screen, row, table="1", loser="C")
    assert games(screen, code).splitlines()[1].startswith("1,C")


def test_a_missing_class_gets_advice_that_the_site_can_follow(tmp_path):
    screen, other = with_a_game(tmp_path / "rooms", "A"), visit(tmp_path / "rooms")
    send(other, f"enter:{screen.code}")
    send(other, "delete")
    for html in send(screen), send(other, "enter:BCDFG"):
        words = re.sub("<[^>]*>", " ", html)
        assert "Kept in this browser" in words and not re.search(r"Join|\bkey\b|sqlite", words)


def test_a_class_that_was_saved_in_format_1_opens(tmp_path):
    screen = visit(tmp_path / "rooms")
    send(
        screen,
        "open-classes",
        file=b64encode((ROOT / "tests/data/format-1/saved-class.sqlite").read_bytes()).decode(),
    )
    assert games(screen, screen.code).splitlines()[1].startswith("1,A")


@pytest.mark.parametrize("content", [b"", b"table,loser\n1,A\n" * 20, b"SQLite format 3\0" + bytes(200)])
def test_another_file_is_refused_and_nothing_is_lost(tmp_path, content):
    screen = with_a_game(tmp_path / "rooms", "A")
    before = games(screen, screen.code)
    assert "holds no class" in send(screen, "open-classes", file=b64encode(content).decode())
    assert games(screen, screen.code) == before


FIRST_SCREENS = """
import json, sys
absent = ["plotly", "ipywidgets", "anywidget", "traitlets", "IPython", "streamlit", "jinja2", "mistune"]
sys.modules.update(dict.fromkeys(absent))
from cardgames.notebook.contents import LESSONS
from cardgames.screens.pages import PAGES
from cardgames.site.host import Host

host = Host("/", "")
visits = [(path, "") for path, page in PAGES.items() if page.on_the_site]
for path, query in [*visits, *(("class", f"lesson={one.number}") for one in LESSONS)]:
    host.screens.clear()
    for request in {"query": query}, {"batch": {"sender": {"device": query}}}:
        answer = json.loads(host.answer(json.dumps({"path": path, "projector": False} | request)))
    assert 'role="alert"' not in answer["update"]["html"], (path, query)
print(*sys.modules)
"""


def test_every_page_opens_with_what_the_first_download_holds():
    imported = subprocess.check_output([sys.executable, "-c", FIRST_SCREENS], text=True).split()
    assert "cardgames.site.own_classes" in imported
