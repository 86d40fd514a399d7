"""What the Odds lab asks about Jacks, Twos and Eights."""

from cardgames.analysis.questions import GENERAL, BotAgainstBot
from cardgames.jacks_twos_eights.rules import JacksTwosEights


class Contest(BotAgainstBot):
    contest = ("saver", "random")
    showcase = JacksTwosEights(players=2)


QUESTIONS = GENERAL | {"bot-against-bot": Contest()}
