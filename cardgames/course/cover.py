"""The pictures on the site's front page."""

from cardgames.course.usual import FOUR
from cardgames.display.html import Html
from cardgames.display.look import look_of
from cardgames.engine.playing import play

VIEW = play(FOUR, seed=7).states[8].view(0)
CAPTION = "You are A. The bars give each player’s chance of holding the maid."
CARDS = ("AH", "2S", "3D", "4C", "5H", "6S", "7D", "8C", "9H", "10S", "JD", "QC", "KH")


def lesson_card(number: int) -> Html:
    """A lesson's number is its card's rank. After the king, the ace comes again."""
    return look_of(FOUR).face(CARDS[(number - 1) % len(CARDS)])
