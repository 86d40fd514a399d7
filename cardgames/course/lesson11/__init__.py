TITLE = "Does saving the jack work?"
SLUG = "save-the-jack"
IDEA = "Comparing strategies; a bad move, or bad luck?"
QUESTION = (
    "One player saves jacks for last, and the other lays any card that fits. "
    "Out of 100 games, about how many does the first one win?"
)
CHOICES = ("About 44", "About 50", "About 53", "About 66", "About 81")
