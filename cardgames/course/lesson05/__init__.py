TITLE = "Could it go on forever?"
SLUG = "forever"
IDEA = "Tree diagrams and the geometric distribution"
NEEDS = (1,)
QUESTION = (
    "Two players have three cards left: a pair and the maid. The player without her draws first. "
    "On average, how many more draws does the game take?"
)
CHOICES = ("2 draws", "3 draws", "About 10 draws", "There is no average, since it could go on forever")
