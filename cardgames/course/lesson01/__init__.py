TITLE = "How do you play Old Maid?"
SLUG = "old-maid"
IDEA = "Outcomes, events and probability"
NEEDS = ()
QUESTION = "Four players play Old Maid. About how many draws does a whole game take?"
CHOICES = ("About 10", "About 30", "About 60", "More than 100")
