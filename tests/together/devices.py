"""The app and its visitors without a browser, on a clock that a test moves."""

import json
import re
from html import unescape
from itertools import count
from urllib.parse import parse_qs

from cardgames.classroom.hall import hall_of
from cardgames.classroom.limits import Limits
from cardgames.classroom.store import Store
from cardgames.screens.table_page import TablePage

OLD_MAID, JACKS = "game=old-maid", "game=jacks-twos-eights"


class App:
    def __init__(self, file):
        self.file, self.now = file, 1000.0
        self.restart()

    def restart(self):
        """Only the file is left."""
        self.store, self.limits = Store(self.file), Limits(lambda: self.now)
        self.hall = hall_of(self.store)
        self.hall.clock = lambda: self.now

    def wait(self, seconds, *awake):
        for _ in range(seconds):
            self.now += 1
            for tab in awake:
                tab.poll()

    def visit(self, token, query="", kind=TablePage):
        return Tab(kind(self.store, self.limits), token, query)

    def gather(self, query, people, deal=True):
        """The host's tab comes first."""
        tabs = [self.visit("person 0", query)]
        for number in range(1, people):
            tabs.append(self.visit(f"person {number}", f"code={tabs[0].screen.code}"))
            tabs[-1].send("sit")
        if deal:
            tabs[0].send("deal")
        return tabs

    def table(self, tab):
        with self.store.transaction() as db:
            (text,) = db.execute("SELECT held FROM tables WHERE code = ?", [tab.screen.code]).fetchone()
        return json.loads(text)

    def play_out(self, tabs):
        for _ in range(2000):
            if all("data-over" in tab.poll() for tab in tabs):
                return
            if not [tab.move() for tab in tabs if tab.moves()]:
                self.wait(1)
        raise AssertionError("The game does not end.")


class Tab:
    """It does what screen.js does, and keeps all that it `received`."""

    def __init__(self, screen, token, query):
        self.screen, self.token, self.ids = screen, token, count()
        self.received, self.shown = [], {}
        screen.open(parse_qs(query))
        self.poll()

    def poll(self, *messages):
        has = {"styles": self.shown.get("stylesName", ""), "drawing": self.shown.get("name")}
        self.screen.receive({"messages": messages, "sender": {"device": self.token}} | has)
        self.update = self.screen.update()
        if "html" in self.update:
            self.shown = self.update
            self.received.append(json.dumps([self.update, self.screen.address()]))
        return self.shown.get("html", "")

    def message(self, action, **fields):
        """As it would be made on the page that is on show."""
        stage = re.search('data-version="(@.*?)"', self.shown["html"])
        message = {"id": str(next(self.ids)), "action": action, "fields": fields}
        return message | ({"version": stage[1]} if stage else {})

    def send(self, action, **fields):
        return self.poll(self.message(action, **fields))

    def moves(self):
        return [unescape(move) for move in re.findall('data-move="(.*?)"', self.poll())]

    def move(self):
        """A lay if there is one, with its call. The place of a draw changes from step to step."""
        moves = self.moves()
        lays = sorted((move for move in moves if move[0].isupper() or move[0].isdigit()), key=len)
        return self.send(f"move:{lays[-1] if lays else moves[self.step % len(moves)]}")

    @property
    def step(self):
        return int(re.search(r'data-step="(\d+)"', self.poll())[1])

    @property
    def hand(self):
        near = self.poll().partition('class="cg-near"')[2].partition('class="cg-tools"')[0]
        return re.findall('data-card="(.*?)"', near)

    def can(self, action):
        return f'data-action="{action}"' in self.poll()
