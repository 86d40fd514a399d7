WORDS = {
    "selection bias": (
        "An error that comes from how the cases that you look at were picked.",
        "If you show only your best of ten throws, you look like a better thrower than you are.",
    ),
    "regression to the mean": (
        "An extreme result tends to be followed by a less extreme one, because its luck does not repeat.",
        "The pupil who guessed best on one true-or-false quiz can expect an ordinary score on the next.",
    ),
}
