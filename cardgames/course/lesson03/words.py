WORDS = {
    "complement": (
        "The event that A does not happen, whose chance is 1 − P(A).",
        "If the chance of rain is 30%, the chance of no rain is 70%.",
    ),
    "combination": (
        "A choice of k things out of n in which order does not matter, of which there are C(n, k).",
        "Two toppings out of five can be chosen in C(5, 2) = 5 × 4 ÷ 2 = 10 ways.",
    ),
    "distribution": (
        "A list or chart of every possible result, each with its chance.",
        "Two fair coins show 0, 1 or 2 heads, with chances 1/4, 1/2 and 1/4.",
    ),
    "mean": (
        "The average, which for a distribution is each result times its chance, all added up.",
        "Two fair coins show a mean of 0 × 1/4 + 1 × 1/2 + 2 × 1/4 = 1 head.",
    ),
}
