"""Forty pupils send a vote and a game each, and a real browser watches the projector.

The pupils speak to the real app over its WebSocket, as their browsers would, polling included: forty browsers
on one machine would measure the machine. Every fourth sends its game twice.

Run: python -m benchmarks.classroom
"""

import json
import random
import secrets
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from itertools import count

from playwright.sync_api import sync_playwright
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

from tests.browsing import find_browser
from tests.classroom.period import press, running, start_class

PUPILS = 40
WATCH = """root => {
  window.seen = {};
  new MutationObserver(() => requestAnimationFrame(() => {
    for (const box of root.querySelectorAll('tbody [name=table]')) seen[box.value] ??= Date.now() / 1000;
  })).observe(root, {childList: true, subtree: true});
}"""


class Device:
    def __init__(self, socket, code):
        self.socket = socket
        self.query, self.page, self.fragment, self.widget = f"room={code}", "", "", ""
        self.done, self.tickets, self.token = {}, count(), secrets.token_hex(16)
        self.rerun()
        while not (self.widget and self.fragment):
            self.listen(120)
        self.polled = time.time() - random.uniform(0, self.interval)
        self.send("hello")

    def rerun(self, messages=None):
        message = BackMsg()
        state = message.rerun_script
        state.query_string, state.page_name, state.page_script_hash = self.query, "join", self.page
        state.fragment_id, state.is_auto_rerun = self.fragment, bool(self.fragment and not messages)
        if messages:
            trigger = json.dumps([{"event": "messages", "value": messages}])
            state.widget_states.widgets.add(id=self.widget, json_trigger_value=trigger)
        self.socket.send(message.SerializeToString())

    def listen(self, seconds):
        message = ForwardMsg.FromString(self.socket.recv(seconds))
        if message.HasField("navigation"):
            self.page = message.navigation.page_script_hash
        elif message.HasField("auto_rerun"):
            self.fragment, self.interval = message.auto_rerun.fragment_id, message.auto_rerun.interval
        elif (screen := message.delta.new_element.bidi_component).id:
            self.widget = f"$$STREAMLIT_INTERNAL_KEY_{screen.id}__events"
            self.done = json.loads(screen.json)["done"]

    def wait(self, until, ticket=None):
        while ticket not in self.done and time.time() < until:
            if time.time() > self.polled + self.interval:
                self.polled = time.time()
                self.rerun()
            with suppress(TimeoutError):
                self.listen(max(min(until, self.polled + self.interval) - time.time(), 0))

    def send(self, action, twice=False, **fields):
        ticket = str(next(self.tickets))
        message = {"id": ticket, "action": action, "fields": fields, "device": self.token}
        for _ in range(20):
            for _ in range(1 + twice):
                self.rerun([message])
            self.wait(time.time() + 2.5, ticket)
            if ticket in self.done:
                break
        assert self.done[ticket] is None, "The app refused an entry."


def period(browser, app, sockets, seconds):
    projector = browser.new_page(viewport={"width": 1280, "height": 720})
    projector.set_default_timeout(120_000)
    code = start_class(projector, app.url, lesson=6)
    press(projector, "Open the room")
    address = f"ws://127.0.0.1:{app.port}/_stcore/stream"
    devices = [
        Device(sockets.enter_context(connect(address, proxy=None, max_queue=None)), code)
        for _ in range(PUPILS)
    ]
    start = time.time() + 1

    def vote(number):
        devices[number].wait(start + random.uniform(0, seconds))
        devices[number].send(f"vote:6:{number % 5}")

    def report(number):
        devices[number].wait(start + random.uniform(0, seconds))
        sent = time.time()
        devices[number].send("send", twice=number % 4 == 0, table=number + 1, loser="ABCD"[number % 4])
        devices[number].wait(start + seconds + 2)
        return sent

    with ThreadPoolExecutor(PUPILS) as pool:
        list(pool.map(vote, range(PUPILS)))
        press(projector, "Reveal the votes")
        votes = sum(map(int, projector.locator(".poll b").all_inner_texts()))
        press(projector, "Our whole class")
        projector.locator(".period").evaluate(WATCH)
        start = time.time() + 1
        sent = list(pool.map(report, range(PUPILS)))
    projector.wait_for_timeout(3_000)
    seen = projector.evaluate("seen")
    projector.reload()
    projector.locator(".grid").wait_for()
    rows = projector.locator("tbody [name=table]").evaluate_all("boxes => boxes.map(box => box.value)")
    delays = sorted(seen.get(str(number + 1), float("inf")) - at for number, at in enumerate(sent))
    print(
        f"{PUPILS} pupils within {seconds} s: {votes} votes, {len(rows)} games, "
        f"{PUPILS - len(set(rows))} lost, {len(rows) - len(set(rows))} doubled. On the projector after: "
        f"median {statistics.median(delays):.2f} s, 95% {delays[round(0.95 * PUPILS) - 1]:.2f} s, "
        f"slowest {delays[-1]:.2f} s."
    )
    projector.close()


def main():
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder, running(folder) as app, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=["--no-proxy-server"])
        for seconds in 10, 1:
            with ExitStack() as sockets:
                period(browser, app, sockets, seconds)


if __name__ == "__main__":
    main()
