"""Where others can reach the app, only a browser that came by the teacher's link is offered keys."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from cardgames.app import server
from cardgames.classroom import teachers_link
from cardgames.display.screen import Message
from cardgames.notebook.contents import LESSONS
from cardgames.screens.teach import Teach
from tests.app.teaching import ANSWERS, KEY, stays_the_teachers
from tests.browsing import serving
from tests.classroom.proxy import proxying

WORD = "Blue heron"


def visit(*kept, **link):
    teach = Teach(teachers_digest=teachers_link.digest(WORD))
    teach.open({name: [value] for name, value in link.items()})
    teach.receive({"sender": {"words": list(kept)}})
    teach.update()
    return teach


def all_that_it_gives(teach):
    """The page and each of its downloads, by name."""
    given = {"page": teach.draw().html}
    for action in re.findall(r'<(?:form|button)[^>]* data-action="([^"]*)"', given["page"]):
        teach.act(Message(*action.split(":"), fields={"lesson-4": "1"}))
        given[action] = teach.download.content
    with ZipFile(BytesIO(given.pop("zip"))) as archive:
        return given | {name: archive.read(name).decode() for name in archive.namelist()}


def with_answers(given):
    return {name for name, html in given.items() if ANSWERS.search(html)}


def test_a_pupil_gets_every_worksheet_and_no_answer():
    given = all_that_it_gives(visit())
    assert with_answers(given) == set()
    everything = given["cardgames-teacher/everything.html"]
    assert all(f"Lesson {lesson.number} · Worksheet<" in everything for lesson in LESSONS)
    assert "data-no-keys" in given["page"]


def test_the_teacher_gets_the_answers_and_no_download_holds_the_word():
    given = all_that_it_gives(visit(teacher=WORD))
    wanted = {"quiz", "sheet:04-key.html", "sheet:04-plan.html", "cardgames-teacher/everything.html"}
    assert wanted <= with_answers(given)
    assert not [name for name, html in given.items() if re.search(r"Blue.heron|teacher=", html)]


@pytest.mark.parametrize("sheet", ["04-key.html", "04-plan.html"])
def test_a_button_that_is_left_from_before_the_word_changed_gives_no_key(sheet):
    with pytest.raises(ValueError, match="teacher’s link"):
        visit("the old word").act(Message("sheet", sheet))


def test_the_word_leaves_the_address_and_the_browser_brings_it_back():
    teach = visit(teacher=" blue HERON")
    assert teach.address() == {} and teach.link is None
    assert visit("another site's", teach.draw().data["word"]).offers_keys


@pytest.mark.parametrize("word", ["Blue hero", "", teachers_link.digest(WORD)])
def test_a_wrong_word_is_named_and_costs_the_teacher_nothing(word):
    stranger = visit(teacher=word)
    assert stranger.problem and not stranger.offers_keys and not stranger.draw().data["word"]
    assert visit(WORD, teacher=word).offers_keys


def test_the_word_is_the_settings_or_else_is_made_once(tmp_path, monkeypatch):
    def at_a_start(folder):
        monkeypatch.setenv("CARDGAMES_DATA", str(tmp_path / folder))
        teachers_link._made_once.cache_clear()
        return teachers_link.word()

    monkeypatch.setenv(teachers_link.SETTING, "")
    assert at_a_start("here") == at_a_start("here") != at_a_start("there")
    (tmp_path / "a file").touch()
    assert at_a_start("a file/no folder") == teachers_link.word() != ""
    monkeypatch.setenv(teachers_link.SETTING, "tea & cake\n")
    assert teachers_link.path(at_a_start("here")) == "/teach?teacher=tea+%26+cake"


@pytest.mark.parametrize(
    ("listens_at", "page_url", "private"),
    [
        ("127.0.0.1", "http://localhost:8501/teach", True),
        ("127.0.0.1", "http://127.0.0.1:8501/teach", True),
        ("127.0.0.1", "https://cards.school.test/~/+/teach", False),  # a host's proxy
        ("127.0.0.1", "http://cards.school.test:8501/teach", False),
        ("127.0.0.1", "http://localhost:8080/teach", False),
        ("127.0.0.1", "", False),
        ("0.0.0.0", "http://localhost:8501/teach", False),  # --share
        (None, "http://localhost:8501/teach", False),  # Streamlit, without our settings
    ],
)
def test_no_link_is_needed_only_where_nobody_else_can_come(monkeypatch, listens_at, page_url, private):
    monkeypatch.setattr("streamlit.get_option", {"server.address": listens_at, "server.port": 8501}.get)
    assert server.is_private(page_url) == private


def test_on_a_host_the_printed_link_makes_one_browser_the_teachers(page, new_page, tmp_path):
    """As on Community Cloud: the plain command, behind a proxy, with the word among Streamlit's secrets."""
    secrets = tmp_path / "secrets.toml"
    secrets.write_text(f'{teachers_link.SETTING} = "{WORD}"', encoding="utf-8")
    command = ("-m", "streamlit", "run", "app.py", "--server.port={port}", "--server.headless=true")
    with serving(*command, f"--secrets.files={secrets}") as app, proxying(app.port, "/cards") as port:
        page.goto(f"{app.url}/teach")
        expect(page.locator(KEY)).to_be_visible()  # Its own computer needs no link.
        link = teachers_link.path(WORD)
        assert link in app.output()
        stays_the_teachers(page, new_page, f"http://127.0.0.1:{port}/cards{link}")
