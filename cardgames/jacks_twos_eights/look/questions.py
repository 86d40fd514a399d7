"""What the Odds lab asks about Jacks, Twos and Eights."""

from cardgames.analysis.questions import GENERAL, BotAgainstBot, Columns
from cardgames.jacks_twos_eights.rules import JacksTwosEights


class Contest(BotAgainstBot):
    contest = ("saver", "random")
    showcase = JacksTwosEights(players=2)


QUESTIONS = GENERAL | {"bot-against-bot": Contest()}
COLUMNS = Columns(
    of_seats={"winner": ("wins", "does not win")},
    of_each_seat={},
    of_the_game={"cards_laid": "cards laid"},
)
