WORDS = {
    "without replacement": (
        "Taking things one after another without putting any back, so that each changes the next chance.",
        "From 3 red socks and 2 blue, you get two red with chance 3/5 × 2/4.",
    ),
    "expected value": (
        "The long-run average of a number that depends on chance, written E(X): each value times its "
        "chance, all added up.",
        "A ticket that wins $10 with chance 1/5, and otherwise nothing, has an expected value of $2.",
    ),
}
