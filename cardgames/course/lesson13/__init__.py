TITLE = "Does the deck remember?"
SLUG = "deck-memory"
IDEA = "Independence and the multiplication rule"
NEEDS = (1, 2, 4)
QUESTION = (
    "Ana draws five cards from a shuffled deck. So does Ben, but he puts each one back and shuffles before "
    "the next. Who gets five hearts more often?"
)
CHOICES = (
    "Neither: it is the same for both",
    "Ana, by a little",
    "Ben, by a little",
    "Ben, about twice as often",
)
