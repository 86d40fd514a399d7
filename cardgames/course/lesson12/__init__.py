TITLE = "Can you beat our bot?"
SLUG = "beat-our-bot"
IDEA = "A strategy as a function; a fair tournament"
QUESTION = (
    "Ten copies of one bot each play 100 games against an equal opponent. "
    "About how many games does the best of the ten win?"
)
CHOICES = ("50", "About 52", "About 58", "About 70")
