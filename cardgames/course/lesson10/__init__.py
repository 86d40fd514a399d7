TITLE = "Dare I lay a two?"
SLUG = "lay-a-two"
IDEA = "Drawing without replacement; expected value"
NEEDS = (2,)
QUESTION = (
    "It is the first turn of a game for two. You hold one two, and none is on top. "
    "What is the chance that the other player holds a two?"
)
CHOICES = ("About 7%", "About 20%", "About 40%", "About 60%")
