TITLE = "How do you play Jacks, Twos and Eights?"
SLUG = "jacks-twos-eights"
IDEA = "Venn diagrams and the addition rule"
NEEDS = (1,)
QUESTION = "You are dealt 7 cards, and the top card is no jack. How often does at least one of yours fit?"
CHOICES = ("About 35% of the time", "About 60% of the time", "About 80% of the time", "Over 95% of the time")
