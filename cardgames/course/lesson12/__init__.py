TITLE = "Can you beat our bot?"
SLUG = "beat-our-bot"
IDEA = "Selection bias and regression to the mean"
NEEDS = (11,)
QUESTION = (
    "Ten copies of one bot each play 100 games against an equal opponent. "
    "About how many games does the best of the ten win?"
)
CHOICES = ("50", "About 52", "About 58", "About 70")
