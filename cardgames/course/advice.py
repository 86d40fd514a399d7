"""What the printables say about the course as a whole. Each lesson adds its own line to the guide."""

ORDER = (
    "Each lesson fills 45 minutes. Numbers are names, not an order: some lessons build on others, or give "
    "their answers away. Follow a route, or see what a lesson comes after."
)
# The guide puts these under the routes of routes.py.
PLANS = {
    "One period": "**Lesson 4**, with a rule card: the class’s own games build one chart, from its guess to "
    "the exact answer. With one deck for the whole room, **lesson 5**.",
    "One week": "The first five lessons of a route. For ages 12 to 14, leave out tasks marked “Challenge”.",
    "Self-study": "Run **python start.py lessons**. The start page shows what is done, and what comes next.",
}
PREPARING = [
    "Read the plan. Print a worksheet for each pupil, the key for yourself, and a rule card for each table.",
    "Count out the decks. Keep to the plan’s clock: if tables are slow, pool the games that they have "
    "finished.",
    "Run **python start.py**, open **Teach**, and open the lesson’s links. With no projector, vote by "
    "hands and pool the counts on the board: every worksheet needs only cards.",
    "Keep to the plan’s size of table, because the answers change with the number of players. A pupil "
    "who is left over keeps the tally. The **glossary** explains each word in a sentence.",
]
# Each game that gets a rule card, with the variants that the lessons use.
RULE_CARDS = {
    "old-maid": ("Two maids", "Color pairs", "Other decks", "Reverse", "Another starter"),
    "jacks-twos-eights": (),
}
