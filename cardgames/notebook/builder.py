"""The Odds lab's builder in a notebook."""

import ipywidgets as widgets

from cardgames.ask.builder.screen import SCRIPT, Builder
from cardgames.ask.builder.sentence import Sentence
from cardgames.ask.builder.tries import Tries
from cardgames.display.screen import script
from cardgames.notebook.hosting import HOST_SCRIPT, Hosting
from cardgames.notebook.panel import Panel, Thing


class BuilderHost(Hosting):
    script = script(SCRIPT, HOST_SCRIPT)
    css = """.kit .cg-builder {
      --st-primary-color: #1d6399; --st-link-color: #1d6399; --st-text-color: #1f2933;
      --st-background-color: #fff; --st-secondary-background-color: #f0f3f7; font-size: 15px;
      & .cg-button { border-radius: 8px; }
      & .cg-stages button { border-radius: 0; }
    }"""


class BuilderPanel(Panel):
    def __init__(self, sentence: Sentence) -> None:
        super().__init__()
        self.sentence, self.host = sentence, BuilderHost(Builder(tries=Tries(sentence)))
        self.host.redraw()

    def live(self) -> list[widgets.Widget]:
        return [self.host]

    def still(self) -> list[Thing]:
        return [f"**{self.sentence}**"]
