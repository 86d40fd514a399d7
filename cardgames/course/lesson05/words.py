WORDS = {
    "tree diagram": (
        "A picture that forks at each step of chance, in which you multiply the chances along a path.",
        "Two fair coins make four paths, each with chance 1/2 × 1/2 = 1/4.",
    ),
    "geometric series": (
        "A sum in which each piece is the one before it times the same number.",
        "9/10 + 9/100 + 9/1,000 + … never ends, and adds up to 1.",
    ),
    "geometric distribution": (
        "The chances of needing 1, 2, 3, … tries for a first hit, if each try has the same chance whatever "
        "went before.",
        "A fair die's first six comes on the third roll with chance 5/6 × 5/6 × 1/6 = 25/216.",
    ),
}
