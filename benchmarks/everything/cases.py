"""The functions and the pages, for either Python. It imports only what the site's app has.

A group of cases is a generator of (what, work). Only the work is timed, and not what stands between.
"""

import gc
import json
import re
from base64 import b64encode
from functools import _lru_cache_wrapper, partial
from html import unescape
from pathlib import Path
from secrets import token_hex

import cardgames as cg
from cardgames.display.links import link
from cardgames.screens.pages import PAGES
from cardgames.site.host import Host

MAID, JACKS = cg.OldMaid, cg.JacksTwosEights
GAMES = {  # the rules, the bot, and about how many moves
    "Old Maid for 3, 20 moves": (MAID(3), "random", 20),
    "Old Maid for 6, two maids, color pairs, 170 moves": (MAID(6, maids=2, color_pairs=True), "random", 170),
    "Jacks for 3, 40 moves": (JACKS(3), "saver", 40),
    "Jacks for 7, 170 moves": (JACKS(7), "saver", 170),
    "Jacks for 2, 900 moves": (JACKS(2, draw_by_choice=True), None, 900),
    "Jacks for 4, 900 moves": (JACKS(4, draw_by_choice=True), None, 900),
}
CLASSES = {"25 pupils, 1 lesson": (25, 1), "500 pupils, 15 lessons": (500, 15)}
SENTENCES = {  # The first is usual. The others are the slowest that were found, at the ends of the ranges.
    "three jacks in seven": "trial=cards&what=jack&number=3",
    "24 cards, pairs given kinds": "trial=cards&n=24&deck=49&what=pairs&then=given&who2=me&what2=fit",
    "two hands of 10": "trial=cards&deal=both&n=10&what=fit&then=given&what2=face",
    "7 dice, total given the first": "trial=dice&n=7&what=total&then=given&who2=first&what2=even",
    "9 dice, total given likeness": "trial=dice&n=9&what=total&then=given&who2=me&what2=alike",
    "5 dice of 8 sides": "trial=dice&n=5&sides=8&what=total&then=given&who2=first&what2=even",
    "Old Maid for 6": "trial=games&players=6&who=A&what=loser&then=given&who2=A&what2=start_hand",
    "Jacks for 7": "trial=games&game=jacks-twos-eights&players=7&who=A&then=given&who2=game",
}
TALLIES = {"30 games": 30, "5,000 games": 5_000}
RUNS = {  # the rules, and how many games
    "Old Maid for 3, 1,000 games": (MAID(3), 1_000),
    "Old Maid for 4, 500,000 games": (MAID(4), 500_000),
    "Jacks for 7, 200,000 games": (JACKS(7), 200_000),
}
MATCHES = {"to 101": 101, "to 5,000": 5_000}
QUIZZES = {"1 lesson": 1, "15 lessons": 15}
LATE = 0.9  # of the way through a game
A_WATCH = 0.5  # seconds. A page that asks again more slowly than this is whole, and only watches for news.


def saved(name):
    return cg.loads(Path(f"{name}.json").read_bytes())


def late_in(record):
    """A moment at which A has a choice."""
    states = record.states[: round(LATE * len(record.states))]
    return next(state for state in reversed(states) if state.turn == 0 and len(state.moves()) > 1)


def playing(name):
    game, bot, _ = GAMES[name]
    record = saved(name)
    state, text = late_in(record), cg.dumps(record)
    yield "`Game`, `deal`", lambda: type(game)(**game.options).deal(record.seed)
    yield "`play`", lambda: cg.play(game, bot, record.seed)
    yield "`dumps`", lambda: cg.dumps(record)
    yield "`loads`", lambda: cg.loads(text)
    yield "`Move`, each", lambda: list(map(cg.Move, json.loads(text)["moves"]))
    yield "`Card`, `Rank`, `Suit`, each", lambda: [(cg.Card(it).rank, it.suit) for it in game.deck]
    yield "`State.view`, each", lambda: [one.view(0) for one in record.states]
    yield "`State.play`", lambda: state.play(state.moves()[0])
    yield "a state in a notebook", state._repr_html_
    for player in game.bots:
        yield f"`{player}` decides", partial(game.bot(player).decide, state.view(0), 1)


def reasoning(name):
    game, bot, _ = GAMES[name]
    record = saved(name)
    view = late_in(record).view(0)
    yield "`beliefs`", lambda: cg.beliefs(view, bot)
    believed = cg.beliefs(view, bot)
    yield "`holds`, each card", lambda: [believed.holds(1, card) for card in game.deck]
    yield "`deductions`", believed.deductions
    yield "`sample`, 100 times", lambda: list(map(believed.sample, range(100)))
    if isinstance(game, MAID):
        yield "`next_draw`", believed.next_draw
        yield "`update`", believed.update
    else:
        yield "`outlook`", lambda: believed.outlook(1)
        yield "`working`", lambda: believed.working(1, cg.Suit.HEARTS)
    yield "`simulate` from a view", lambda: cg.simulate(view, seed=1, bots=bot, progress=False)
    reviews = []
    yield "`review`", lambda: reviews.append(cg.review(record, 0, bot))
    yield "a review in a notebook", reviews[0]._repr_html_


def results(name):
    (game, games), found = RUNS[name], []
    yield "`simulate`", lambda: found.append(cg.simulate(game, games, seed=1, progress=False))
    (result,) = found
    yield "a result as text", result.__str__
    yield "a result in a notebook", result._repr_html_
    yield "`to_dict`", result.to_dict
    yield "`running`", lambda: result.running("loses", 0)
    yield "`example`", lambda: result.example("loses", 1)
    yield "`to_csv(per_game=True)`", lambda: result.to_csv(per_game=True)
    yield "`to_csv(per_move=True)`", lambda: result.to_csv(per_move=True)
    if isinstance(game, MAID):
        yield "`exact`", lambda: cg.exact(game)


def matches(name):
    played = [cg.Match(JACKS(3), MATCHES[name])]

    def play_it_out():
        while not played[-1].over:
            state = played[-1].deal(len(played))
            played.append(played[-1].add(cg.play(state.game, seed=state.seed).states[-1]))

    yield "`Match`, played out", play_it_out
    yield "`Match`, saved and loaded", lambda: cg.loads(cg.dumps(played[-1]))


class Tab:
    """A visitor, who waits until each page is whole."""

    def __init__(self):
        self.host, self.sender = Host("/", ""), {"device": token_hex(16), "still": True}

    def open(self, address):
        self.path, _, query = address.removeprefix("/").partition("?")
        self._ask(query=query)
        self._settle()

    def click(self, action, **fields):
        self._ask(batch=self._batch({"id": token_hex(8), "action": action, "fields": fields}))
        self._settle()

    def first(self, pattern):
        found = re.search(pattern, re.sub("<template.*?</template>", "", self.update["html"]))
        return found and unescape(found[1])

    def play_on(self):
        move = self.first('data-move="(.*?)"')
        self.click(f"move:{move}" if move else "next")

    def _batch(self, *messages):
        return {"messages": messages, "sender": self.sender, "styles": self.update.get("stylesName")}

    def _settle(self):
        while self.update["poll"] is not None and self.update["poll"] < A_WATCH:
            self._ask(batch=self._batch())

    def _ask(self, **request):
        answer = json.loads(self.host.answer(json.dumps({"path": self.path, "projector": False} | request)))
        self.update, self.query = answer["update"], answer["query"]
        assert not (problem := next(iter(self.host.screens.values())).problem), problem


def tables(name):
    record, bot, tab = saved(name), GAMES[name][1] or "person", Tab()
    state = late_in(record)
    yield "Play: open late", lambda: tab.open(link(state, play=True, bots=bot))
    yield "Play: 5 clicks", lambda: [tab.play_on() for _ in range(5)]
    forget()
    step, tab = len(state.record.moves), Tab()
    yield "Step through: open late", lambda: tab.open(link(record, step=step, bots=bot, face_up=False))
    yield "Step through: 5 clicks", lambda: [tab.click("next") for _ in range(5)]
    yield "Step through: a working", lambda: tab.click(tab.first('data-action="(why:.*?)"'))
    yield "Step through: other eyes", lambda: tab.click("seat:1")
    tab.click("last")
    yield "Step through: Review", lambda: tab.click("panel:review")
    yield "Step through: back to a choice", lambda: tab.click(f"goto:{step}")


def labs(name):
    (game, games), tab = RUNS[name], Tab()
    query = f"game={game.name}&players={game.players}"
    yield "Odds lab: open", lambda: tab.open(f"/odds-lab?{query}&seed=1")
    yield "Odds lab: play", lambda: tab.click(f"play:{games}")
    yield "Odds lab: download", lambda: tab.click("download:games")
    yield "Rules: open", lambda: Tab().open(f"/rules?{query}")
    tab = Tab()
    yield "Set up: open", lambda: tab.open(f"/set-up?{query}")
    yield "Set up: deal", lambda: tab.click("deal")


def sentences(name):
    tab = Tab()
    tab.open("/odds-lab")
    yield "A sentence: build", lambda: tab.open(f"/odds-lab?{SENTENCES[name]}")
    for stage in "few", "thousands", "answer":
        yield f"A sentence: {stage}", partial(tab.click, f"stage:{stage}")


def classes(name):
    teacher, pupil = Tab(), Tab()
    yield "Class: open", lambda: teacher.open("/class")
    yield "Class: start", lambda: teacher.click("start", lesson="6", players="4")
    yield "Class: preview a tally", lambda: teacher.click("import", file=uploaded(f"{name}.csv"))
    yield "Class: untick a row", lambda: teacher.click("untick:2")
    yield "Class: add the tally", lambda: teacher.click("accept")
    yield "Class: show the result", lambda: teacher.click("step:3")
    yield "Class: add a game", lambda: teacher.click("add", table="1", loser="A")
    teacher.click("open:yes")
    yield "Join: open", lambda: pupil.open(f"/join?{teacher.query}")


def marks(name):
    tab = Tab()
    tab.open("/marks")
    yield "Marks: add a zip", lambda: tab.click("add", **{"0/class.zip": uploaded(f"{name}.zip")})
    yield "Marks: hide names", lambda: tab.click("names", hide="1")
    yield "Marks: download", lambda: tab.click("csv")


def teaching(name):
    tab, ticks = Tab(), {f"lesson-{number + 1}": "1" for number in range(QUIZZES[name])}
    tab.open("/teach")
    yield "Teach: a quiz", lambda: tab.click("quiz", **ticks)


def first_looks(_):
    for path, page in PAGES.items():
        yield f"{page.title}: first look", partial(Tab().open, f"/{path}")


def uploaded(file):
    return b64encode(Path(file).read_bytes()).decode()


def forget():
    """So that no group gains from what an earlier one worked out."""
    for thing in gc.get_objects():
        if isinstance(thing, _lru_cache_wrapper):
            thing.cache_clear()


GROUPS = {
    first_looks: ["no input"],
    playing: GAMES,
    reasoning: GAMES,
    results: RUNS,
    matches: MATCHES,
    tables: GAMES,
    labs: RUNS,
    sentences: SENTENCES,
    classes: TALLIES,
    marks: CLASSES,
    teaching: QUIZZES,
}


def run(clock, wanted):
    """Prints a line of JSON for each case of the groups that match. The inputs are in the current folder."""
    for group, names in GROUPS.items():
        for name in names:
            if re.search(wanted, f"{group.__name__} {name}"):
                forget()
                for what, work in group(name):
                    began = clock()
                    work()
                    print(json.dumps([what, name, clock() - began]), flush=True)
