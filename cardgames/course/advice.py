"""What the printables say about the course as a whole. Each lesson adds its own line to the guide."""

ORDER = "Each lesson fills 45 minutes. Lessons 1 and 2 teach the games; after that, any order works."
ROUTES = {
    "One period": "**Lesson 4**, the rising odds: the class’s own games build one chart, from its guess to "
    "the exact answer. If Old Maid is new to them, take **lesson 6**: tables note only who lost. With one "
    "deck for the whole room, take **lesson 5**, in which each pair needs just three cards.",
    "One week, ages 12 to 14": "**Lessons 1, 3, 5, 4 and 6**, all with Old Maid: outcomes, counting, trees, "
    "two-way tables, and then a surprise. Leave out the tasks marked “Challenge”.",
    "One week, ages 15+": "**Lessons 2, 10, 4, 8 and 9** for the rules of probability and strategy. "
    "For a first statistics course, **lessons 6, 7, 2, 11 and 12**: tests, experiments and effect sizes.",
    "Self-study": "Run **python start.py lessons**, and take the notebooks in order, at 20 to 40 minutes "
    "each. They check their own exercises. Lessons 1 to 7 need no programming. "
    "The short way is **1, 4, 5 and 6**.",
}
PREPARING = [
    "Read the plan. Print a worksheet for each pupil, the key for yourself, and a rule card for each table.",
    "Count out the decks. Keep to the plan’s clock: if tables are slow, pool the games that they have "
    "finished.",
    "Run **python start.py**, open **Teach**, and open the lesson’s links. With no projector, vote by "
    "hands and pool the counts on the board: every worksheet needs only cards.",
    "Keep Old Maid tables at four, because the answers change with the number of players. A fifth pupil "
    "keeps the tally. “Odds” always means probability here.",
]
# Each game that gets a rule card, with the variants that the lessons use.
RULE_CARDS = {
    "old-maid": ("Two maids", "Color pairs", "Other decks", "Reverse", "Another starter"),
    "jacks-twos-eights": (),
}
