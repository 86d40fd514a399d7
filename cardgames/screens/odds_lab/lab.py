"""An experiment on whole games, and the address that holds it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import randrange
from typing import Self

from cardgames.analysis import report
from cardgames.analysis.move_rows import move_rows
from cardgames.analysis.questions import Bar, Question, questions_for
from cardgames.analysis.simulation import Simulation
from cardgames.ask.builder.settling import Growing
from cardgames.display.links import FORMAT, link, write_game
from cardgames.engine import checks
from cardgames.engine.chance import some_seed
from cardgames.engine.game import Game
from cardgames.engine.options import read_value
from cardgames.engine.words import LETTERS
from cardgames.screens.odds_lab.run import SEARCH, Run, Setup
from cardgames.screens.offers import games_on_offer, usual_game
from cardgames.table import links

PARTS = ("question", "game", "bots", "seed", "games", "compare", "bar", "revealed", "format")
RULES = ("usual rules", "my rules")  # the runs of a comparison


@dataclass
class Lab(Growing):
    topic: str
    run: Run
    usual: Run | None = None  # the same experiment by the usual rules, while they are compared
    bar: str = ""  # the label of the one that is looked at
    revealed: bool = False

    @classmethod
    def of(cls, topic: str, game: Game, bots: Sequence[str] = (), seed: int | None = None) -> Self:
        checks.whole("players", game.players, 1, len(LETTERS))
        if topic not in questions_for(game):
            owner = games_that_answer(checks.one_of("question", topic, all_questions()))[0]
            lacks = f"{game.title} has no {all_questions()[topic].needs}"
            raise ValueError(f"This question is about {owner.title}: {lacks}.")
        question = questions_for(game)[topic]
        bots = tuple(bots or question.usual_bots(game))
        bots = bots * game.players if len(bots) == 1 else bots
        setup = Setup(game, bots, question.rotate, randrange(10**6) if seed is None else some_seed(seed))
        _ = setup.experiment  # It checks the bots.
        if len(set(bots)) > 1 and not question.rotate:
            raise ValueError("This question has one bot for all seats. To mix them, use bot-against-bot.")
        return cls(topic, Run(setup))

    @classmethod
    def read(cls, address: Mapping[str, str]) -> Self:
        """A bad address is a ValueError that names the cause."""
        given = {"game": next(iter(games_on_offer()))} | dict(address)
        game = links.read_game(given)
        links.check_spelling(given, [*PARTS, *game.options, "trial"])
        topic = given.get("question", next(iter(questions_for(game)))).lower()
        bots = given["bots"].lower().split(",") if "bots" in given else ()
        lab = cls.of(topic, game, bots, read_value(given["seed"]) if "seed" in given else None)
        lab.compare(links.read_switch(given, "compare"))
        lab.wanted = checks.whole("games", read_value(given.get("games", "0")), 0, lab.limit)
        lab.revealed = links.read_switch(given, "revealed")
        lab.bar = given.get("bar", "")
        if lab.bar and (labels := [bar.label for bar in lab.bars(with_exact=False)[-1]]):
            checks.one_of("bar", lab.bar, labels)
        return lab

    @property
    def address(self) -> dict[str, str]:
        setup = self.setup
        bots = ",".join(setup.bots if setup.rotate else setup.bots[:1])
        parts = {
            "question": self.topic,
            **write_game(setup.game),
            "bots": bots,
            "seed": str(setup.seed),
        }
        optional = {
            "compare": int(bool(self.usual)),
            "games": self.wanted,
            "bar": self.bar,
            "revealed": int(self.revealed),
            "format": FORMAT,
        }
        return parts | {key: str(value) for key, value in optional.items() if value}

    @property
    def question(self) -> Question:
        return questions_for(self.setup.game)[self.topic]

    @property
    def setup(self) -> Setup:
        return self.run.setup

    @property
    def runs(self) -> list[Run]:
        """The run of the chosen rules comes last."""
        return [self.usual, self.run] if self.usual else [self.run]

    @property
    def limit(self) -> int:
        return min(run.setup.limit for run in self.runs)

    def results(self) -> list[Simulation | None]:
        return [run.result(self.shown) if self.shown else None for run in self.runs]

    def bars(self, with_exact: bool = True) -> list[list[Bar]]:
        """For each run. Both measure the same thing: what the question measures under the chosen rules."""
        game, results = self.setup.game, self.results()
        empty = self.question.empty_bars(game, self.setup.bots, list(filter(None, results)))
        return [
            [
                self.question.filled(bar, game, result, run.setup.exact if with_exact else None)
                for bar in empty
            ]
            for run, result in zip(self.runs, results, strict=True)
        ]

    def usual_setup(self) -> Setup:
        """It has a seed of its own, since the comparison takes the two runs to be independent."""
        try:
            usual = replace(self.setup, game=usual_game(self.setup.game), seed=self.setup.seed + 1)
            _ = usual.experiment  # It checks the bots.
        except ValueError as mistake:
            raise ValueError(f"The usual game cannot be played like this. {mistake}") from None
        return usual

    def compare(self, on: bool) -> None:
        if not on:
            self.usual = None
        elif not self.usual:
            self.usual, self.shown = Run(self.usual_setup()), 0
            self.wanted = min(self.wanted, self.limit)

    def add(self, games: int) -> None:
        self.grow_to(min(self.wanted + games, self.limit))

    def reach(self, tries: int) -> int:
        for run in reversed(self.runs):
            tries = run.reach(tries)
        return tries

    def stop(self) -> None:
        self.wanted = self.shown

    def start_again(self) -> None:
        comparing = bool(self.usual)
        self.run, self.usual = Run(replace(self.setup, seed=randrange(10**6))), None
        self.wanted = self.shown = 0
        self.compare(comparing)

    def example(self, bar: Bar, run: Run | None = None) -> str:
        """The link that steps through a game from a bar."""
        with SEARCH:
            record, seats = (run or self.run).example(
                self.shown, self.question.column(self.setup.game), bar.keys
            )
        return link(record, bots=seats, step=self.question.opening_step(record, bar))

    def csv(self, per_move: bool) -> str:
        with SEARCH:
            tables = [self._rows(run, per_move) for run in self.runs]
            return report.as_csv(_stacked(tables) if self.usual else tables[0])

    def _rows(self, run: Run, per_move: bool) -> Iterator[report.Row]:
        if per_move:
            return move_rows(run.setup.experiment, self.shown)
        result = run.result(self.shown)
        return report.game_rows(result.game, result.per_game, result.players)


def _stacked(tables: Sequence[Iterator[report.Row]]) -> Iterator[report.Row]:
    """One below the other, after a column that says whose rules. Either may lack a column of the other."""
    headers = [next(table, ()) for table in tables]
    columns = list(dict.fromkeys(name for header in headers for name in header))
    yield ["rules", *columns]
    for rules, header, table in zip(RULES, headers, tables, strict=True):
        for row in table:
            cells = dict(zip(header, row, strict=True))
            yield [rules, *map(cells.get, columns)]


def all_questions() -> dict[str, Question]:
    """Those of every game, by their names in a link."""
    return {topic: one for kind in games_on_offer().values() for topic, one in questions_for(kind()).items()}


def games_that_answer(topic: str) -> list[type[Game]]:
    return [kind for kind in games_on_offer().values() if topic in questions_for(kind())]
