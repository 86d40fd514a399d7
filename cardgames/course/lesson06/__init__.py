TITLE = "Is my seat fair?"
SLUG = "fair-seats"
IDEA = "Sampling, intervals and a simulation test"
QUESTION = (
    "Four players play Old Maid. D always deals, and A gets the first card and draws first. "
    "In the long run, who loses most often?"
)
CHOICES = ("Nobody: each loses 1 game in 4", "A", "B", "C", "D")
NEEDS = (1,)
