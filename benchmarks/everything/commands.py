"""The commands, each in a new process. They yield (what, input, seconds of CPU)."""

from contextlib import suppress
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

from benchmarks.everything.cases import CLASSES, GAMES, QUIZZES, RUNS, TALLIES
from benchmarks.marks import seconds
from tests.browsing import serving

CARDGAMES = "-m", "cardgames"


def timed(folder):
    for name, arguments in that_end(folder):
        yield f"`cardgames {arguments[0]}`", name, seconds(*CARDGAMES, *arguments)
    for name, arguments in that_serve(folder):
        yield f"`cardgames {arguments[0]}`", name, until_it_answers(arguments)


def that_end(folder):
    yield "no input", ["--help"]
    for name, (game, games) in RUNS.items():
        yield name, ["simulate", game.name, "--players", game.players, "--games", games]
    for name in GAMES:
        yield name, ["replay", folder / f"{name}.json"]
    for name in CLASSES:
        yield name, ["marks", folder / f"{name}.zip"]
    for name in TALLIES:
        yield name, ["tally", folder / f"{name}.csv"]
    for name, lessons in QUIZZES.items():
        yield name, ["quiz", *range(1, lessons + 1), "--out", folder / f"{name}.html"]


def that_serve(folder):
    yield "no input", ["app"]
    for name in "a new folder", "the same folder again":
        yield name, ["lessons", "--folder", folder / "lessons"]


def until_it_answers(arguments):
    with serving(*CARDGAMES, *arguments, "--port", "{port}", "--no-browser") as server:
        with suppress(HTTPError):  # A refusal for want of a token is an answer too.
            build_opener(ProxyHandler({})).open(server.url).close()
        return sum(server.cpu_times()[:4])
