WORDS = {
    "set": ("A group of things, in which each is counted once.", "The set of jacks is J♣, J♦, J♥ and J♠."),
    "Venn diagram": (
        "A picture that shows events as rings, which overlap where they share outcomes.",
        "The ring of hearts and the ring of jacks overlap in J♥.",
    ),
    "intersection": (
        "The outcomes that are in both of two events, written A ∩ B and read “A and B”.",
        "On a die, “even” and “over 3” meet in 4 and 6.",
    ),
    "union": (
        "The outcomes that are in either of two events, or in both, written A \N{UNION} B and read “A or B”.",
        "On a die, “even” or “over 3” is 2, 4, 5 and 6.",
    ),
    "addition rule": (
        "P(A or B) = P(A) + P(B) − P(A and B), so that the overlap is counted only once.",
        "On a fair die, P(even or over 3) = 3/6 + 3/6 − 2/6 = 4/6.",
    ),
    "mutually exclusive": (
        "Two events are mutually exclusive if they cannot both happen.",
        "One card cannot be both a heart and a spade.",
    ),
}
