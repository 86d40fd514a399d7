TITLE = "How many pairs will I be dealt?"
SLUG = "pairs"
IDEA = "Complements, combinations and distributions"
NEEDS = (1,)
QUESTION = "Dealt 12 cards, you keep about 6 once your pairs are laid. About how many do you keep out of 24?"
CHOICES = ("About 3", "About 6", "About 9", "About 12")
