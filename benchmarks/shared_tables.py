"""Devices at tables of four, half at each game, with hints and odds on.

Each thinks for 1 to 3 seconds, and sends every fourth move twice. A move has shown on another device when
that device has received the table after it. At the end of each game, the file must hold the moves as sent.

Run: python -m benchmarks.shared_tables [DEVICES ...]
"""

import json
import re
import sqlite3
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from html import unescape
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil

from benchmarks.visitor import visiting
from tests.classroom.period import running

GAMES = ("old-maid", "jacks-twos-eights")
SECONDS, TO_SETTLE = 45, 5


class Table:
    def __init__(self, app, sockets, game):
        host = sockets.enter_context(visiting(app.port, "table", f"game={game}&players=4"))
        self.code = re.search(r"code=(\w+)", host.update["html"])[1]
        guests = [sockets.enter_context(visiting(app.port, "table", f"code={self.code}")) for _ in range(3)]
        for guest in guests:
            guest.send("sit")
        host.send("deal")
        self.devices, self.file = [host, *guests], app.file
        self.sent, self.stored = defaultdict(list), {}  # moves, by deal
        self.made = []  # who brought which moment about, and when
        self.seen = [[] for _ in self.devices]

    def play(self, seat, until, dice):
        device = self.devices[seat]
        time.sleep(dice.random())
        while time.time() < until + TO_SETTLE:
            device.poll()
            self.seen[seat].append((moment(device), device.heard))
            while time.time() < until and self.act(seat, device, dice):
                self.seen[seat].append((moment(device), device.heard))
            time.sleep(device.update["poll"])

    def act(self, seat, device, dice):
        deal, step = moment(device)
        is_over = "data-over" in device.update["html"]
        if not (moves(device) or (is_over and seat == 0)):
            return False
        device.wait(time.time() + dice.uniform(1, 3))
        if is_over:
            self.read_the_file()
            device.send("again", version=f"@{deal}.{step}")
            return True
        lays = [move for move in moves(device) if move != "keep"]  # So all seats count the same steps.
        move, sent_at = dice.choice(lays), time.time()
        self.sent[deal].append(move)
        device.send(f"move:{move}", times=1 if step % 4 else 2, version=f"@{deal}.{step}")
        if "keep" not in moves(device):  # Else the others may not know of it yet.
            self.made.append((seat, (deal, step + 1), sent_at))
        return True

    def read_the_file(self):
        with closing(sqlite3.connect(self.file, timeout=60)) as db:
            (text,) = db.execute("SELECT held FROM tables WHERE code = ?", [self.code]).fetchone()
        table = json.loads(text)
        self.stored[table["deals"]] = table["game"]["moves"]

    def delays(self):
        for mover, made, sent_at in self.made:
            for seen in self.seen[:mover] + self.seen[mover + 1 :]:
                yield next((at for shown, at in seen if shown >= made), float("inf")) - sent_at


def moment(device):
    return tuple(map(int, re.search(r'data-version="@(\d+)\.(\d+)"', device.update["html"]).groups()))


def moves(device):
    return [unescape(move) for move in re.findall('data-move="(.*?)"', device.update["html"])]


def crowd(app, devices):
    with ExitStack() as sockets, ThreadPoolExecutor(devices) as pool:
        tables = [Table(app, sockets, GAMES[number % 2]) for number in range(devices // 4)]
        until, memory, cpu = time.time() + SECONDS, 0, sum(app.cpu_times()[:2])
        seats = [(table, seat) for table in tables for seat in range(4)]
        playing = [pool.submit(table.play, seat, until, Random(at)) for at, (table, seat) in enumerate(seats)]
        while wait(playing, timeout=1).not_done:
            memory = max(memory, app.memory_info().rss)
        cpu = (sum(app.cpu_times()[:2]) - cpu) / (SECONDS + TO_SETTLE)
    for one in playing:
        one.result()
    sent, stored = Counter(), Counter()
    for table in tables:
        table.read_the_file()
        for counter, deals in (sent, table.sent), (stored, table.stored):
            counter.update((table.code, deal, *one) for deal in deals for one in enumerate(deals[deal]))
    delays = [delay for table in tables for delay in table.delays()]
    print(
        f"{devices} devices: {sent.total()} moves, {(sent - stored).total()} lost, "
        f"{(stored - sent).total()} doubled. On the other devices after: median {median(delays):.2f} s, "
        f"95% {quantiles(delays, n=20)[-1]:.2f} s, slowest {max(delays):.2f} s. Server: {cpu:.0%} of a core, "
        f"at most {memory / 2**20:.0f} MB. Load average: {psutil.getloadavg()[0]:.1f}."
    )


if __name__ == "__main__":
    for devices in map(int, sys.argv[1:] or (40, 100)):
        with tempfile.TemporaryDirectory() as folder, running(folder) as app:
            app.file = Path(folder, "rooms.sqlite")
            crowd(app, devices)
