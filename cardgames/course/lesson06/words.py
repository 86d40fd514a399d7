WORDS = {
    "simulation test": (
        "Acting out luck alone many times, to see how often it does what you saw.",
        "Toss 10 fair coins again and again, to judge a coin that gave 9 heads in 10.",
    ),
    "null hypothesis": (
        "The dull explanation that a test starts from: nothing is going on but luck.",
        "The coin is fair.",
    ),
    "p-value": (
        "The chance of a result at least as extreme as yours, if the null hypothesis is true.",
        "If you suspect that a coin favors heads, 5 heads in 5 tosses have a p-value of 1/32.",
    ),
    "power": (
        "The chance that a test notices a real difference of a given size.",
        "A test with a power of 80% misses that difference 1 time in 5.",
    ),
}
