"""What a game needs to show its working: buttons that open it, numbers that add up, and a question to ask."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgames.display.html import Content, Html, tag
from cardgames.engine.reasons import Chance, parts_in

CHIPS = 10  # to share among the outcomes of a guess

Opener = Callable[..., Html]  # `chance`, or `weighing_link` in a working that is seen through a bot's eyes


class Guess(NamedTuple):
    """What Guess first asks. Only the question and the outcomes are shown before it is answered."""

    question: str
    outcomes: Sequence[str]
    computer: Sequence[float]  # a chance for each outcome; together they make 1
    simple: Sequence[float]  # the same, by a rule of thumb
    truth: int  # which outcome it is; a secret until the game is over
    topic: str  # the working to open after the answer
    simple_name: str = "By hand size"


def chance(label: Content, topic: object, **attributes: object) -> Html:
    """A button that opens the working of a topic, which only the game's look can read."""
    return _button(label, f"why:{topic}", **attributes)


def move_link(label: Content, number: int, **attributes: object) -> Html:
    """A button that shows a line of the log. `number` counts the moves that the view has seen."""
    return _button(label, f"line:{number}", **attributes)


def weighing_link(label: Content, topic: object, **attributes: object) -> Html:
    """A button that opens `Look.weighing` for the choice on show. An option's own topic is its move."""
    return _button(label, f"weigh:{topic}", **attributes)


def imagined_link(label: Content, topic: object, **attributes: object) -> Html:
    """A button, within `Look.weighing`, that steps through `Look.imagined` of a topic."""
    return _button(label, f"imagine:{topic}", **attributes)


def with_links(reason: str, opens: Opener, words: Callable[[str], Content] = str) -> Content:
    """Each chance in a reason opens its working, and `words` draws the rest."""
    return [
        opens(part.words, part.topic) if isinstance(part, Chance) else words(part)
        for part in parts_in(reason)
    ]


def shares(values: Sequence[float], total: int = 100) -> list[int]:
    """Whole numbers in the proportions of the values that add up to the total, unless all values are 0."""
    whole = sum(values)
    exact = [round(total * value / whole, 9) if whole else 0 for value in values]
    rounded = [int(one) for one in exact]
    most_left_over = sorted(range(len(exact)), key=lambda at: rounded[at] - exact[at])
    for at in most_left_over[: total - sum(rounded) if whole else 0]:
        rounded[at] += 1
    return rounded


def _button(label: Content, action: str, class_: object = "", **attributes: object) -> Html:
    kind = f"cg-why {class_ or ''}".strip()
    return tag("button", label, type="button", class_=kind, data_action=action, **attributes)
