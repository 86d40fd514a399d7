"""The Odds lab: the builder with its examples, or else an experiment on whole games."""

from dataclasses import dataclass, replace
from urllib.parse import parse_qsl

from cardgames.ask.builder.screen import STYLES as BUILDER_STYLES
from cardgames.ask.builder.screen import Builder
from cardgames.ask.builder.sentence import PARTS, Sentence
from cardgames.ask.builder.settling import FRAME
from cardgames.classroom.own_question import OwnQuestion
from cardgames.display.forms import link_button
from cardgames.display.html import Html, tag
from cardgames.display.package_files import css_of
from cardgames.display.screen import Download, Drawing, Fields, Message, Query, parts_of
from cardgames.engine.words import count
from cardgames.screens.odds_lab import choosing, examples, experiment
from cardgames.screens.odds_lab.frame import frame_of
from cardgames.screens.odds_lab.lab import Lab
from cardgames.table.links import check_spelling

STYLES = BUILDER_STYLES + css_of("screens/assets/odds_lab.css")


@dataclass(kw_only=True)
class OddsLab(Builder):
    lab: Lab | None = None  # the experiment, while it is on show in place of the sentence
    sketched: bool = False  # An exact answer can take seconds, so a drawing without it comes first.

    def follow(self, link: Query) -> None:
        """A bad link, or a bare one, leaves what is in progress as it is."""
        if link:
            self._open(parts_of(link))

    def address(self) -> Query:
        """Of a sentence it holds only the question, so that sharing it gives nothing away."""
        parts = self.lab.address if self.lab else self.sentence.parts
        return {key: [value] for key, value in parts.items()}

    def act(self, message: Message) -> None:
        if message.action == "start":
            self._open(dict(parse_qsl(message.detail)))
        elif self.lab:
            self._experiment(self.lab, message)
        else:
            super().act(message)

    def draw(self) -> Drawing:
        if self.lab:
            return self._draw_experiment(self.lab)
        built = super().draw()
        own = tag("div", tag("h1", "Ask your own question"), built.html)
        kind = "cg-form cg-asking" + " cg-projected" * self.projector
        return replace(built, html=tag("div", own, examples.listed(), class_=kind), styles=STYLES)

    def tools(self) -> list[Html]:
        vote = link_button("Put it to the class", OwnQuestion.of(self.sentence).path, "cg-quiet")
        return [*super().tools(), vote]

    def _open(self, parts: Fields) -> None:
        if "trial" in parts:
            check_spelling(parts, PARTS)
            self.start(Sentence.read({name: parts[name] for name in PARTS if name in parts}))
            self.lab = None
        else:
            self.lab, self.sketched = Lab.read(parts), False

    def _experiment(self, lab: Lab, message: Message) -> None:
        fields = message.fields
        match message.action:
            case "build":
                self.lab = None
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
                lab.revealed, self.sketched = not lab.revealed, False
            case "example":
                run, _, label = message.detail.partition(" ")  # of a bar that was clicked
                label = label or fields.get("bar", "")
                if bar := next((bar for bar in lab.bars(with_exact=False)[-1] if bar.label == label), None):
                    self.leaving = lab.example(bar, lab.runs[0] if run == "0" else lab.run)
            case "download" if lab.shown:
                name = f"{lab.setup.game.name}-{lab.topic}-{message.detail}.csv"
                self.download = Download(name, lab.csv(per_move=message.detail == "moves"))

    def _draw_experiment(self, lab: Lab) -> Drawing:
        sketch, self.sketched = lab.revealed and not self.sketched, True
        if lab.running:
            lab.advance(at_once=self.still)
        frame = frame_of(lab, hidden=not lab.revealed, sketch=sketch)
        if self.projector and not lab.revealed:  # The class gives its own verdict first.
            frame = frame._replace(answer="")
        html = tag("div", self.alert(), experiment.page(lab, frame, self.projector), class_="cg-form cg-lab")
        is_busy = lab.running or sketch
        say = "" if is_busy else f"{count(lab.shown, 'game')}. {frame.answer}"
        return Drawing(html, STYLES, say, poll=FRAME if is_busy else None)
