TITLE = "Was that a bad night, or a normal one?"
SLUG = "bad-night"
IDEA = "The binomial distribution and the standard deviation"
QUESTION = (
    "Kim's seat loses 38.6% of its games. Last Friday she lost 7 of 10. If she plays 10 games every Friday "
    "for a year, what is the chance of at least one night that bad, or worse?"
)
CHOICES = ("About 5%", "About 25%", "About 50%", "About 90%")
NEEDS = (1,)
