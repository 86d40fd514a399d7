TITLE = "Can we fix the game?"
SLUG = "fix-the-game"
IDEA = "Designing an experiment"
QUESTION = "Which change makes four-player Old Maid the fairest?"
CHOICES = ("Play with two maids", "Pairs must match in color", "Play with a joker", "Let B draw first")
NEEDS = (1, 6)
