"""The app's pages, for Streamlit and for the site. A screen is imported when it is first asked for."""

from pkgutil import resolve_name
from typing import NamedTuple

from cardgames.display.screen import Screen


class Page(NamedTuple):
    title: str
    screen: str  # "module:name", in this folder
    under: str | None = None  # the path of the bar's entry that leads to it, if it is none itself
    on_the_site: bool = True

    def kind(self) -> type[Screen]:
        found: type[Screen] = resolve_name(f"cardgames.screens.{self.screen}")
        return found


PAGES = {  # by path
    "": Page("Play", "lobby:Lobby"),
    "step": Page("Step through", "lobby:Lobby", under=""),
    "puzzles": Page("Puzzles", "puzzles.page:Puzzles"),
    "odds-lab": Page("Odds lab", "odds_lab:OddsLab"),
    "rules": Page("Rules", "rules:Rules", under=""),
    "set-up": Page("Set up", "set_up:SetUp", under=""),
    "class": Page("Class", "class_page:ClassPage", under="teach"),
    "join": Page("Join", "join_page:JoinPage", under="teach", on_the_site=False),  # It needs a server.
    "teach": Page("Teach", "teach:Teach"),
    "marks": Page("Marks", "marks:MarksPage", under="teach"),
    "lessons": Page("Lessons", "lessons:Lessons", on_the_site=False),  # The site's front page lists them.
}
BAR = {"": "Play", "puzzles": "Puzzles", "odds-lab": "Ask", "lessons": "Lessons", "teach": "Teach"}


def entry_of(path: str) -> str:
    """The entry that the bar marks while a page is on show."""
    under = PAGES[path].under
    return path if under is None else under


def pages_under(entry: str) -> dict[str, Page]:
    return {path: page for path, page in PAGES.items() if page.under == entry}
