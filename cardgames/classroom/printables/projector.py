"""What a lesson puts on the projector."""

from cardgames.notebook.contents import Entry


def projector_links(lesson: Entry) -> dict[str, str]:
    """Paths in the app, by the names that the plans use for them."""
    paths = {"Vote": f"/class?lesson={lesson.number}", **lesson.about["projector"]}
    return {name: f"{path}&projector=1" for name, path in paths.items()}
