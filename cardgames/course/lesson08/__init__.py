TITLE = "Who has her?"
SLUG = "who-has-her"
IDEA = "Tracking pairs, tells and Bayes' rule"
QUESTION = "Four players hold 4, 1, 1 and 1 cards. What is the chance that the player with 4 has the maid?"
CHOICES = ("1 in 4", "4 in 7", "3 in 4", "It is certain")
NEEDS = (1, 4)
