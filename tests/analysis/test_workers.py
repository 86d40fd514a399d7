"""A run in several processes ends when it is told to, and says why when it cannot go on."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="These tests send POSIX signals.")

# It is hours of work. A fast computer may finish the first games before a test stops it.
LONG_RUN = "-m cardgames simulate jacks-twos-eights --players 6 --bots expert --jobs 2"


@pytest.fixture
def run():
    """The command, once both of its workers are playing."""
    command = psutil.Popen(
        [sys.executable, *LONG_RUN.split()], stderr=subprocess.PIPE, text=True, start_new_session=True
    )
    command.workers = []
    while len(command.workers) < 2 and command.poll() is None:
        time.sleep(0.1)
        command.workers = [one for one in command.children(recursive=True) if one.cpu_times().user > 1]
    yield command
    with suppress(ProcessLookupError):
        os.killpg(command.pid, signal.SIGKILL)


def ending(run):
    """Its status, and its lines but for the progress bar. Its stderr closes when the last worker is gone."""
    _, said = run.communicate(timeout=30)
    return run.returncode, [line for line in said.splitlines() if line.strip() and "games/s" not in line]


@pytest.mark.slow
def test_ctrl_c_does_not_wait_for_the_games_under_way(run):
    os.killpg(run.pid, signal.SIGINT)
    status, said = ending(run)
    assert status == 130 and all(line.startswith("Stopped early") for line in said)


@pytest.mark.slow
def test_no_worker_outlives_a_command_that_is_killed(run):
    run.kill()
    assert ending(run)[0] == -signal.SIGKILL


@pytest.mark.slow
def test_a_dead_worker_gets_one_clear_line(run):
    run.workers[0].kill()
    status, (said,) = ending(run)
    assert status == 2 and said.startswith("cardgames: A worker process died")


def test_a_bot_that_a_new_process_cannot_find_is_refused():
    like_a_notebook = """
import cardgames as cg, concurrent.futures, multiprocessing
def mine(view): return view.moves()[0]
with concurrent.futures.ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
    try: cg.simulate(cg.OldMaid(), 10, bots=mine, executor=pool)
    except ValueError as mistake: print(mistake)
    print(cg.simulate(cg.OldMaid(), 10, executor=pool).games)
"""
    done = subprocess.run([sys.executable, "-c", like_a_notebook], capture_output=True, text=True, check=True)
    assert "top level of a .py file" in done.stdout and done.stdout.endswith("10\n") and not done.stderr
