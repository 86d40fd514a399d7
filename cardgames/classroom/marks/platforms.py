"""Who sent a file, by the names that learning platforms give to folders and files."""

import re
from typing import NamedTuple

from cardgames.notebook.names import letters_of

# Sam Okoro_4102_assignsubmission_file/…
MOODLE = re.compile(r"/(?P<name>[^/]+)_(?P<number>\d+)_assignsubmission_")
# okorosam_LATE_881_9001_…, or okorosam_881_text.html
CANVAS = re.compile(r"/(?P<name>[^\W\dA-Z_]+(?:-[a-z]+)*)_(?:LATE_)?(?P<number>\d{2,})_(?:\d{3,}_|text\.)")
# Submitted files/Sam Okoro/Homework 4/Version 1/…
TEAMS = re.compile(r"/(?:Submitted|Working) files/(?P<name>[^/]+)/[^/]+/")
TEAMS_VERSION = re.compile(r"/(?P<name>[^/]+)/[^/]+/Version \d+/")


class Sender(NamedTuple):
    name: str
    number: str
    download: str  # where the number holds, since Moodle numbers its pupils anew for each assignment

    def is_not(self, other: "Sender") -> bool:
        """Whether they are surely two people. Two platforms may write one name in two ways."""
        if self.download == other.download:
            return self != other
        return letters_of(self.name) != letters_of(other.name)


def sender_of(path: str) -> Sender | None:
    path = "/" + path.replace("\\", "/")
    if found := MOODLE.search(path):
        return Sender(found["name"], found["number"], download=path[: found.start()])
    if found := TEAMS.search(path) or TEAMS_VERSION.search(path):
        return Sender(found["name"], "", download="Teams")
    if found := CANVAS.search(path):
        return Sender(found["name"], found["number"], download="Canvas")
    return None
