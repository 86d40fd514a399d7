"""What the Odds lab shows, and what a click on it does."""

from dataclasses import dataclass, field
from typing import Any

from cardgames.display import forms, plot
from cardgames.display.forms import button, row, select
from cardgames.display.html import Html, tag
from cardgames.display.package_files import css_of
from cardgames.display.screen import Download, Drawing, Message, Query, Screen, parts_of
from cardgames.engine.words import count
from cardgames.screens.odds_lab import choosing, pictures
from cardgames.screens.odds_lab.frame import Frame, frame_of
from cardgames.screens.odds_lab.lab import Lab
from cardgames.screens.odds_lab.run import MOST_GAMES, SEARCH

STYLES = forms.CSS + plot.CSS + css_of("screens/assets/odds_lab.css")
SIZES = (1, 10, 1_000, 100_000)
FRAME = 0.11  # seconds that each frame of a run stays
CSVS = {"games": "Download CSV of games", "moves": "Download CSV of moves"}


@dataclass(kw_only=True)
class OddsLab(Screen):
    scripts = ("screens/assets/odds_lab.js",)

    lab: Lab = field(default_factory=lambda: Lab.read({}))
    still: bool = False  # The visitor asks for reduced motion.
    sketched: bool = False  # An exact answer can take seconds, so the first drawing goes without.

    def follow(self, link: Query) -> None:
        """A bad link, or a bare one, leaves the experiment in progress as it is."""
        self.lab = Lab.read(parts_of(link)) if link else self.lab

    def address(self) -> Query:
        return {key: [value] for key, value in self.lab.address.items()}

    def meet(self, sender: dict[str, Any]) -> None:
        self.still = bool(sender.get("still"))

    def act(self, message: Message) -> None:
        lab, fields = self.lab, message.fields
        match message.action:
            case "ask":
                self.lab = choosing.asking(lab, fields["question"])
            case "change":
                self.lab = choosing.changed(lab, fields)
            case "compare":
                lab.compare(bool(fields["compare"]))
            case "play":
                lab.add(int(message.detail))
            case "stop":
                lab.stop()
            case "again":
                lab.start_again()
            case "look":
                lab.bar = fields["bar"]
            case "reveal":
                lab.revealed = not lab.revealed
            case "example":
                run, _, label = message.detail.partition(" ")  # of a bar that was clicked
                label = label or fields.get("bar", "")
                if bar := next((bar for bar in lab.bars()[-1] if bar.label == label), None):
                    self.leaving = lab.example(bar, lab.runs[0] if run == "0" else lab.run)
            case "download" if lab.shown:
                with SEARCH:
                    csv = lab.run.result(lab.shown).to_csv(per_game=True, per_move=message.detail == "moves")
                self.download = Download(f"{lab.setup.game.name}-{lab.topic}-{message.detail}.csv", csv)

    def draw(self) -> Drawing:
        lab, sketch, self.sketched = self.lab, not self.sketched, True
        if lab.running:
            lab.advance(at_once=self.still)
        frame = frame_of(lab, hidden=self.projector and not lab.revealed, sketch=sketch)
        html = tag(
            "div",
            self.alert(),
            choosing.choices(lab),
            tag("div", tag("h1", lab.question.asks), tag("p", choosing.in_words(lab)), class_="cg-question"),
            self._play_buttons(),
            tag("div", frame.figures, class_="cg-plots"),
            tag("p", frame.answer, class_="cg-answer"),
            self._below(frame),
            None if self.projector else self._small_print(frame),
            class_="cg-form cg-lab",
        )
        return Drawing(
            html,
            STYLES,
            say="" if lab.running or sketch else f"{count(lab.shown, 'game')}. {frame.answer}",
            poll=FRAME if lab.running or sketch else None,
        )

    def _play_buttons(self) -> Html:
        lab, room = self.lab, self.lab.limit - self.lab.wanted
        labels = {size: f"Play {size:,}" if size > 1 else "Play 1 game" for size in SIZES}
        so_far = f"{lab.shown:,} of {count(lab.wanted, 'game')}" if lab.running else count(lab.shown, "game")
        limit = tag("small", f" (with these bots, at most {lab.limit:,})") if room < max(SIZES) else None
        return row(
            (button(labels[size], f"play:{size}", "cg-main", disabled=size > room) for size in SIZES),
            button("Start again", "again", disabled=not lab.wanted),
            tag("p", so_far, " each" if lab.usual else "", limit, class_="cg-count"),
            button("Stop", "stop", "cg-stop") if lab.running else None,
            kind="cg-lab-buttons",
        )

    def _below(self, frame: Frame) -> Html:
        """The menu is the keyboard's way to a bar."""
        lab, looked_at = self.lab, frame.looked_at and frame.looked_at.label
        names = {bar.label: bar.name[:1].upper() + bar.name[1:] for bar in frame.bars[-1]} or {
            "": "No bars yet"
        }
        reveal = button("Hide the answer" if lab.revealed else "Reveal the answer", "reveal")
        extras = [
            (button(label, f"download:{rows}", disabled=not lab.shown) for rows, label in CSVS.items()),
            tag("small", "Or click a bar to see one of its games."),
        ]
        return tag(
            "form",
            reveal if self.projector else None,
            select(
                "bar",
                names,
                looked_at,
                aria_label="Bar to look at",
                data_changes="look",
                disabled=not looked_at,
            ),
            button("Step through an example", "example", disabled=not lab.shown),
            None if self.projector else extras,
            class_="cg-controls cg-lab-below",
        )

    def _small_print(self, frame: Frame) -> Html:
        lab = self.lab
        pairs = zip(frame.bars, frame.followed, strict=True)
        rows = [[*bars, followed] if lab.question.is_histogram else bars for bars, followed in pairs]
        paragraphs = [
            "An interval shows how far off an estimate may be: it holds the true value in about 19 runs "
            "of 20. A hundred times as many games make it about ten times as narrow.",
            f"“{choosing.COMPARE}” plays as many games by the usual rules, and tests each pair of bars. "
            "Where the rules make no difference, luck fools it in at most about 1 run of 20.",
            "One CSV has a row for each game of this run. The other has a row for each move of further games "
            f"like them. This run has seed {lab.setup.seed}, and its address brings it back.",
            f"A run holds up to {MOST_GAMES['at once']:,} games, or {MOST_GAMES['one by one']:,} if they "
            f"must be played one at a time, or {MOST_GAMES['thinking']:,} if a bot looks ahead.",
        ]
        table = pictures.numbers(lab, rows)
        summary = tag("summary", "The numbers, and how to read them")
        return tag(
            "details", summary, tag("div", table, (tag("p", one) for one in paragraphs), class_="cg-stack")
        )
