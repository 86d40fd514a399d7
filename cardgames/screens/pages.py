"""The app's pages, for Streamlit and for the site. A screen is imported when it is first asked for."""

from pkgutil import resolve_name
from typing import NamedTuple

from cardgames.display.screen import Screen


class Page(NamedTuple):
    title: str
    screen: str  # "module:name", in this folder
    on_the_site: bool = True

    def kind(self) -> type[Screen]:
        found: type[Screen] = resolve_name(f"cardgames.screens.{self.screen}")
        return found


PAGES = {  # by path
    "": Page("Play", "lobby:Lobby"),
    "step": Page("Step through", "lobby:Lobby"),
    "puzzles": Page("Puzzles", "puzzles.page:Puzzles"),
    "odds-lab": Page("Odds lab", "odds_lab:OddsLab"),
    "rules": Page("Rules", "rules:Rules"),
    "set-up": Page("Set up", "set_up:SetUp"),
    "class": Page("Class", "class_page:ClassPage"),
    "join": Page("Join", "join_page:JoinPage", on_the_site=False),  # Pupils' devices need a server.
    "teach": Page("Teach", "teach:Teach"),
    "marks": Page("Marks", "marks:MarksPage"),
    "lessons": Page("Lessons", "lessons:Lessons", on_the_site=False),  # The site's front page lists them.
}
