"""The twelve lessons, each with the question that opens it. Importing this loads no widgets."""

from dataclasses import dataclass

from cardgames.engine import checks

CONTENTS_PAGE = "00-start-here.ipynb"


@dataclass(frozen=True)
class Entry:
    number: int
    slug: str
    title: str
    idea: str
    question: str  # A learner predicts it, and a class votes on it.
    choices: tuple[str, ...]

    @property
    def file(self) -> str:
        return f"{self.number:02}-{self.slug}.ipynb"


LESSONS = (
    Entry(
        1,
        "old-maid",
        "How do you play Old Maid?",
        "Using a notebook; rules and outcomes",
        "Four players play Old Maid. About how many draws does a whole game take?",
        ("About 10", "About 30", "About 60", "More than 100"),
    ),
    Entry(
        2,
        "jacks-twos-eights",
        "How do you play Jacks, Twos and Eights?",
        "Rules as sets: suit or rank or jack",
        "You are dealt 7 cards, and the top card is no jack. How often does at least one of yours fit?",
        ("About 35% of the time", "About 60% of the time", "About 80% of the time", "Over 95% of the time"),
    ),
    Entry(
        3,
        "pairs",
        "How many pairs will I be dealt?",
        "Counting, complements and distributions",
        "Dealt 12 cards, you keep about 6 once your pairs are laid. About how many do you keep out of 24?",
        ("About 3", "About 6", "About 9", "About 12"),
    ),
    Entry(
        4,
        "rising-odds",
        "Do the odds of drawing her rise as players drop out?",
        "Conditional probability and two-way tables",
        "Four players start a game of Old Maid. Once only two are left, how often is a draw the maid?",
        ("About 1 in 49, as all along", "About 1 in 12", "About 1 in 6", "About 1 in 3"),
    ),
    Entry(
        5,
        "forever",
        "Could it go on forever?",
        "Trees, geometric series and expected length",
        "Two players have three cards left: a pair and the maid. The player without her draws first. "
        "On average, how many more draws does the game take?",
        ("2 draws", "3 draws", "About 10 draws", "There is no average, since it could go on forever"),
    ),
    Entry(
        6,
        "fair-seats",
        "Is my seat fair?",
        "Sampling, intervals and a simulation test",
        "Four players play Old Maid. D always deals, and A gets the first card and draws first. "
        "In the long run, who loses most often?",
        ("Nobody: each loses 1 game in 4", "A", "B", "C", "D"),
    ),
    Entry(
        7,
        "fix-the-game",
        "Can we fix the game?",
        "Designing an experiment",
        "Which change makes four-player Old Maid the fairest?",
        ("Play with two maids", "Pairs must match in color", "Play with a joker", "Let B draw first"),
    ),
    Entry(
        8,
        "who-has-her",
        "Who has her?",
        "Tracking pairs, tells and Bayes' rule",
        "Four players hold 4, 1, 1 and 1 cards. What is the chance that the player with 4 has the maid?",
        ("1 in 4", "4 in 7", "3 in 4", "It is certain"),
    ),
    Entry(
        9,
        "hide-her",
        "Where should I hide her?",
        "Habits, best replies and mixed strategies",
        "Your neighbor rolls a die to pick a card from your fan. "
        "Where should you put the maid to get rid of her?",
        ("In the middle", "At an edge", "Somewhere new each time", "It makes no difference"),
    ),
    Entry(
        10,
        "lay-a-two",
        "Dare I lay a two?",
        "Drawing without replacement; expected points",
        "It is the first turn of a game for two. You hold one two, and none is on top. "
        "What is the chance that the other player holds a two?",
        ("About 7%", "About 20%", "About 40%", "About 60%"),
    ),
    Entry(
        11,
        "save-the-jack",
        "Does saving the jack work?",
        "Comparing strategies; a bad move, or bad luck?",
        "One player saves jacks for last, and the other lays any card that fits. "
        "Out of 100 games, about how many does the first one win?",
        ("About 44", "About 50", "About 53", "About 66", "About 81"),
    ),
    Entry(
        12,
        "beat-our-bot",
        "Can you beat our bot?",
        "A strategy as a function; a fair tournament",
        "Ten copies of one bot each play 100 games against an equal opponent. "
        "About how many games does the best of the ten win?",
        ("50", "About 52", "About 58", "About 70"),
    ),
)


def entry(number: int) -> Entry:
    return LESSONS[checks.whole("The lesson", number, 1, len(LESSONS)) - 1]
