"""Shows any screen in the browser's own Python. assets/app/worker.js passes each request on to this."""

import json
from dataclasses import dataclass, field
from pkgutil import resolve_name
from urllib.parse import parse_qs, urlencode

from cardgames.display.screen import Screen
from cardgames.screens.pages import PAGES


@dataclass
class Host:
    root: str  # the app's address, which ends in a slash
    teachers_digest: str  # of the word in the teacher's link
    screens: dict[type[Screen], Screen] = field(default_factory=dict)  # Each lasts from page to page.
    path: str | None = None

    def answer(self, request: str) -> str:
        """A request has a `batch` of messages, or else it opens the page at its `query`."""
        asked = json.loads(request)
        path = asked["path"]
        kind = (
            resolve_name("cardgames.site.own_classes:OwnClasses") if path == "class" else PAGES[path].kind()
        )
        if kind not in self.screens:
            self.screens[kind] = kind(has_server=False)
        screen = self.screens[kind]
        screen.path, screen.projector, screen.url_of = path, asked["projector"], self.url_of
        screen.lessons_url = f"{self.root}../live/notebooks/index.html?path="
        screen.teachers_digest = self.teachers_digest
        if "batch" in asked:
            screen.receive(asked["batch"])
        else:
            link = parse_qs(asked["query"], keep_blank_values=True)
            link.pop("projector", None)
            screen.open(link, returning=self.path != path)
        self.path = path
        update = screen.update()
        query = urlencode(screen.address(), doseq=True) if screen.link is None else None
        return json.dumps({"update": update, "query": query})

    def url_of(self, path: str) -> str:
        return self.root + in_folders(path)


def in_folders(path: str) -> str:
    """Each page of the site is a folder, so "/step?seed=7" is at "step/?seed=7"."""
    page, mark, query = path.removeprefix("/").partition("?")
    return f"{page}{'/' if page else ''}{mark}{query}"
