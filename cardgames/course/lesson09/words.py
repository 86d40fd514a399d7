WORDS = {
    "total probability": (
        "The chance of an event, found case by case: multiply each case's chance by the event's chance in "
        "that case, and add up.",
        "If half of your shots go in 80% of the time, and the other half 40%, then 60% of all go in.",
    ),
    "mixed strategy": (
        "A plan that leaves your choice to chance, with chances that you set.",
        "In rock, paper, scissors, you roll a die in secret and play each 1 time in 3.",
    ),
    "best reply": (
        "The choice that does best against a plan that you know.",
        "If your friend always plays rock, your best reply is paper.",
    ),
}
