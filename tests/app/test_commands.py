import asyncio
import json
import os
import signal
import socket
import tomllib
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from websockets.sync.client import connect

import cardgames as cg
from cardgames.app import server, shell
from cardgames.cli import main
from tests.browsing import ROOT, serving

RECORD = cg.play(cg.JacksTwosEights(2), seed=7)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(map(str, arguments)))
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def replay(run, tmp_path):
    def replay(data, *flags):
        (tmp_path / "game.json").write_bytes(data.encode() if isinstance(data, str) else data)
        return run("replay", tmp_path / "game.json", *flags)

    return replay


def test_replay_tells_every_move(replay):
    status, out, _ = replay(cg.dumps(RECORD))
    assert status == 0
    assert f"{len(RECORD.moves):>4}. " in out and "The game is over" in out
    told = json.loads(replay(cg.dumps(RECORD), "--json")[1])
    assert len(told["rounds"][0]["steps"]) == len(RECORD.states)
    assert told["winners"] == ["AB"[RECORD.states[-1].winners[0]]]


def test_replay_as_a_seat_hides_the_other_hand(replay):
    assert "A is dealt 7 cards.\nYou are dealt 7 cards:" in replay(cg.dumps(RECORD), "--seat", "b")[1]


def test_replay_scores_a_match(replay):
    match = cg.Match(RECORD.game, to=1).add(RECORD.states[-1])
    assert "Totals: A {}, B {}.\nThe match is won by".format(*match.totals) in replay(cg.dumps(match))[1]


def test_a_resaved_file_reads_the_same(replay):
    text = (ROOT / "tests/data/format-1/app-match.json").read_text(encoding="utf-8").replace("Ann", "ann")
    text = json.dumps(json.loads(text), indent=1)
    for form in text.encode("utf-8-sig"), text.encode("utf-16"), text.replace("\n", "\r\n"), text.lower():
        assert replay(form) == replay(text)
    assert replay(text)[0] == 0


def test_a_bad_file_gets_one_line(replay, run):
    status, _, error = replay(json.dumps(json.loads(cg.dumps(RECORD)) | {"moves": ["keep"]}))
    assert (status, error.count("\n")) == (2, 1)
    assert "Move 1, 'keep', is not allowed" in error
    assert "too large" in replay(" " * 3_000_000)[2]
    assert run("replay", "nowhere.json")[0] == 2


def test_a_taken_port_gets_one_line(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, error = run("app", "--port", taken.getsockname()[1], "--no-browser")
    assert status == 2 and "in use" in error


@pytest.mark.parametrize(("flags", "address"), [([], "127.0.0.1"), (["--share"], "0.0.0.0")])
def test_only_share_listens_on_the_network_and_says_so(run, monkeypatch, flags, address):
    adapters = {"lo": "127.0.0.1", "docker": "172.17.0.1", "wifi": "192.168.1.5"}
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=one)] for name, one in adapters.items()
    }
    started = []
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr("psutil.net_if_stats", lambda: dict.fromkeys(adapters, SimpleNamespace(isup=True)))
    monkeypatch.setattr("streamlit.web.cli.main", lambda arguments, **_: started.extend(arguments))
    monkeypatch.setattr(server, "free_port", lambda *_: 8501)
    out = run("app", "--no-browser", *flags)[1]
    assert f"--server.address={address}" in started
    assert ("local network can open it, at http://192.168.1.5:8501 or" in out) == bool(flags)


def test_a_strange_origin_starts_no_lookup(monkeypatch):
    from streamlit.web.server.server_util import is_url_from_allowed_origins

    monkeypatch.setattr(socket, "socket", lambda *_, **__: pytest.fail("A socket was opened."))
    monkeypatch.setattr(
        "streamlit.net_util._make_blocking_http_get", lambda *_, **__: pytest.fail("A lookup.")
    )
    server.stay_private()
    assert not is_url_from_allowed_origins("http://elsewhere.invalid")


def test_both_ways_to_start_have_the_same_settings():
    root, packaged = (ROOT / folder / ".streamlit/config.toml" for folder in (".", "cardgames/app"))
    hosted, local = (tomllib.loads(path.read_text(encoding="utf-8")) for path in (root, packaged))
    assert local["client"].pop("allowedOrigins") == []
    assert hosted == local


@pytest.mark.skipif(os.name == "nt", reason="Windows sends Ctrl-C to a whole console.")
@pytest.mark.slow
def test_ctrl_c_stops_the_app_quietly_while_a_page_is_open():
    with serving("-m", "cardgames", "app", "--port", "{port}", "--no-browser") as app:
        with connect(f"ws://127.0.0.1:{app.port}/_stcore/stream", proxy=None):
            app.send_signal(signal.SIGINT)
            app.wait(timeout=60)
        assert f"The app is at http://localhost:{app.port} " in app.output()
        assert "Traceback" not in app.output()


@pytest.mark.parametrize(
    ("headless", "address", "paths"),
    [(True, "0.0.0.0", []), (False, "127.0.0.1", [""]), (False, "0.0.0.0", ["/teach?teacher=heron"])],
)
def test_a_browser_opens_and_comes_by_the_teachers_link_if_the_app_is_shared(
    monkeypatch, capsys, headless, address, paths
):
    settings = {"headless": headless, "address": address, "port": 8600, "baseUrlPath": "/cards/"}
    monkeypatch.setenv("CARDGAMES_TEACHER", "heron")
    opened = []
    monkeypatch.setattr("streamlit.get_option", lambda name: settings.get(name.removeprefix("server.")))
    monkeypatch.setattr(shell, "Thread", lambda args, **_: SimpleNamespace(start=lambda: opened.extend(args)))

    async def start():
        async with shell.lifespan(None):
            pass

    with ThreadPoolExecutor() as aside:  # Playwright may hold this thread's event loop.
        aside.submit(asyncio.run, start()).result()
    printed = capsys.readouterr().out.split()
    assert {"http://localhost:8600/cards", "http://localhost:8600/cards/teach?teacher=heron"} <= set(printed)
    assert opened == [f"http://localhost:8600/cards{path}" for path in paths]
