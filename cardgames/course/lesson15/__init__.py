TITLE = "Why do long matches favor the better player?"
SLUG = "long-matches"
IDEA = "Large numbers, the bell curve and confidence intervals"
NEEDS = (2, 14)
QUESTION = (
    "Ada wins about 56% of her rounds against Bo. They play a match of 100 rounds, and whoever has fewer "
    "points at the end wins it. How often is that Ada?"
)
CHOICES = ("About 56%", "About 65%", "About 85%", "More than 99%")
