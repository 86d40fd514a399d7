WORDS = {
    "outcome": ("One thing that could happen when you leave something to chance.", "A die shows a 4."),
    "sample space": ("The list of all the outcomes.", "For one die, it is 1, 2, 3, 4, 5 and 6."),
    "event": (
        "A group of outcomes, which happens if any one of them does.",
        "“The die shows an even number” is the outcomes 2, 4 and 6.",
    ),
    "probability": (
        "How likely an event A is, from 0 (impossible) to 1 (certain), written P(A) and also called chance.",
        "For a fair die, P(even) = 3 ÷ 6 = 1/2.",
    ),
    "simulation": (
        "Acting out a game of chance many times, often on a computer, to see what tends to happen.",
        "A computer rolls a die 1,000 times and counts the sixes.",
    ),
    "estimate": (
        "A number worked out from some results, which is probably near the true one.",
        "A cap lands open side up in 130 of 200 tosses, so we estimate that chance as 65%.",
    ),
    "seed": (
        "A number that chooses which shuffles or rolls the computer will use.",
        "With the same seed and the same moves, you get the same game again.",
    ),
}
