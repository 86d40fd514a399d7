TITLE = "Does saving the jack work?"
SLUG = "save-the-jack"
IDEA = "Effect size and paired comparison; a bad move, or bad luck?"
NEEDS = (2, 15)
QUESTION = (
    "One player saves jacks for last, and the other lays any card that fits. "
    "Out of 100 games, about how many does the first one win?"
)
CHOICES = ("About 44", "About 50", "About 53", "About 66", "About 81")
