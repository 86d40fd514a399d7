"""What a lesson puts on the projector."""

from cardgames.notebook.contents import Entry


def game_links(lesson: Entry) -> dict[str, str]:
    """Paths in the app that need no class, by the names that the plans use for them."""
    return dict(lesson.about["projector"])


def projector_links(lesson: Entry) -> dict[str, str]:
    paths = {"Vote": f"/class?lesson={lesson.number}", **game_links(lesson)}
    return {name: f"{path}&projector=1" for name, path in paths.items()}
