"""What one tab is doing in the lab, and the address that holds it. Nothing here needs Streamlit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from random import randrange
from time import monotonic
from typing import Self

from cardgames.analysis.experiment import row
from cardgames.analysis.simulation import Simulation
from cardgames.app.odds_lab.questions import QUESTIONS, Bar, Question
from cardgames.app.odds_lab.run import SEARCH, Run, Setup
from cardgames.engine import checks
from cardgames.engine.chance import some_seed
from cardgames.engine.game import Game, Record
from cardgames.engine.words import quoted
from cardgames.old_maid import OldMaid
from cardgames.table import links

PARTS = ("question", "game", "bots", "seed", "games", "bar", "revealed", "format")
GROWTH = 2.5  # Each frame has this many times the games of the last, so every scale is seen going by.
LONGEST_SHOW = 4.0  # Seconds of frames after a click. Then the rest comes as fast as it can.


@dataclass
class Lab:
    topic: str
    run: Run
    wanted: int = 0  # games
    shown: int = 0
    bar: str = ""  # the label of the one that is looked at
    revealed: bool = False
    show_ends: float = 0  # by the clock of `monotonic`
    written: dict[str, str] = field(default_factory=dict)  # the address as it last stood

    @classmethod
    def of(cls, topic: str, game: Game, bots: Sequence[str] = (), seed: int | None = None) -> Self:
        """Without bots, a contest is `saver` or `hider` against the bot that it beats."""
        question = QUESTIONS[checks.one_of("question", topic, QUESTIONS)]
        if topic == "rising-odds" and not isinstance(game, OldMaid):
            raise ValueError(f"The rising odds are about Old Maid: {game.title} has no maid.")
        bots = tuple(bots or (usual_bots(game) if question.rotate else ["random"]))
        bots = bots * game.players if len(bots) == 1 else bots
        setup = Setup(game, bots, question.rotate, randrange(10**6) if seed is None else some_seed(seed))
        _ = setup.experiment  # It checks the bots.
        if len(set(bots)) > 1 and not question.rotate:
            raise ValueError("This question has one bot for all seats. To mix them, use bot-against-bot.")
        return cls(topic, Run(setup))

    @classmethod
    def read(cls, address: Mapping[str, str]) -> Self:
        """A bad address is a ValueError that names the cause."""
        given = {"game": OldMaid.name} | dict(address)
        if given.get("format", str(links.FORMAT)) != str(links.FORMAT):
            raise ValueError(
                f"It has format {quoted(given['format'])}; this version reads format {links.FORMAT}."
            )
        game = links.read_game(given)
        known = [*PARTS, *game.options]
        for key in given:  # A slip of the pen is refused, and what a mail program added is let be.
            if key not in known and get_close_matches(key[:40].lower(), known, cutoff=0.75):
                checks.one_of("part of a link called", key, known)
        topic = given.get("question", "rising-odds" if isinstance(game, OldMaid) else "seat-fairness").lower()
        bots = given["bots"].lower().split(",") if "bots" in given else ()
        lab = cls.of(topic, game, bots, links.read_value(given["seed"]) if "seed" in given else None)
        lab.wanted = checks.whole("games", links.read_value(given.get("games", "0")), 0, lab.setup.limit)
        lab.revealed = checks.switch("revealed", links.read_value(given.get("revealed", "0")))
        lab.bar = given.get("bar", "")
        if lab.bar and (labels := [bar.label for bar in lab.question.bars(lab.setup, None)]):
            checks.one_of("bar", lab.bar, labels)
        return lab

    @property
    def address(self) -> dict[str, str]:
        setup = self.setup
        bots = ",".join(setup.bots if setup.rotate else setup.bots[:1])
        optional = {"games": self.wanted, "bar": self.bar, "revealed": int(self.revealed)}
        parts = {
            "question": self.topic,
            **links.write_game(setup.game),
            "bots": bots,
            "seed": str(setup.seed),
        }
        return (
            parts
            | {key: str(value) for key, value in optional.items() if value}
            | {"format": str(links.FORMAT)}
        )

    @property
    def question(self) -> Question:
        return QUESTIONS[self.topic]

    @property
    def setup(self) -> Setup:
        return self.run.setup

    @property
    def running(self) -> bool:
        return self.shown < self.wanted

    def result(self) -> Simulation | None:
        return self.run.result(self.shown) if self.shown else None

    def add(self, games: int) -> None:
        self.wanted = min(self.wanted + games, self.setup.limit)
        self.show_ends = monotonic() + LONGEST_SHOW

    def advance(self, at_once: bool = False) -> None:
        """One frame on. A link opens without frames, so that a refresh shows what was there."""
        frame = max(self.shown + 1, int(self.shown * GROWTH))
        hurry = at_once or monotonic() > self.show_ends
        self.shown = self.run.reach(self.wanted if hurry else min(self.wanted, frame))

    def stop(self) -> None:
        self.wanted = self.shown

    def start_again(self) -> None:
        self.run = Run(replace(self.setup, seed=randrange(10**6)))
        self.wanted = self.shown = 0

    def example(self, bar: Bar) -> str:
        """The link that steps through a game from a bar."""
        column = self.question.column(self.setup.game)
        with SEARCH:
            record, seats = self.run.example(self.shown, column, bar.keys)
        step = _before_the_maid_moves(record, bar.keys[0]) if column == "maid_draw_rate" else 0
        return links.link(record, bots=seats, step=step)


def usual_bots(game: Game) -> tuple[str, ...]:
    first, others = ("hider", "middle") if isinstance(game, OldMaid) else ("saver", "random")
    return (first, *[others] * (game.players - 1))


def _before_the_maid_moves(record: Record, players_left: int) -> int:
    hits = (row(record.states[0], state)["maid_draw_rate"][0][players_left] for state in record.states[1:])
    return next(step for step, hit in enumerate(hits) if hit)
