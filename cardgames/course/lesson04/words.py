WORDS = {
    "conditional probability": (
        "The chance of one event among only those cases in which another happens, written P(A | B).",
        "Of the three even faces of a die, one is a six, so P(six | even) = 1/3.",
    ),
    "two-way table": (
        "A table that counts the same things in two ways at once, by row and by column.",
        "The rows are bus and walk, the columns are late and on time, and each pupil is in one cell.",
    ),
    "odds": (
        "The chance that something happens, compared with the chance that it does not.",
        "A six has a probability of 1/6, so its odds are 1 to 5 in favor, or 5 to 1 against.",
    ),
    "pooling": (
        "Adding up the counts of several experiments before you divide.",
        "1 hit in 2 tries and 2 hits in 8 tries pool to 3 in 10.",
    ),
}
