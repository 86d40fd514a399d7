TITLE = "Do the odds of drawing her rise as players drop out?"
SLUG = "rising-odds"
IDEA = "Conditional probability and two-way tables"
QUESTION = "Four players start a game of Old Maid. Once only two are left, how often is a draw the maid?"
CHOICES = ("About 1 in 49, as all along", "About 1 in 12", "About 1 in 6", "About 1 in 3")
NEEDS = (1,)
