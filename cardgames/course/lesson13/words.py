WORDS = {
    "independent": (
        "Two events are independent if knowing that one happened does not change the chance of the other.",
        "After a fair coin lands heads, the next toss is still heads with chance 1/2.",
    ),
    "dependent": (
        "Two events are dependent if knowing that one happened changes the chance of the other.",
        "Once you have taken a black sock from the drawer, the next is less likely to be black.",
    ),
    "multiplication rule": (
        "P(A and B) = P(A) × P(B | A), which for independent events is just P(A) × P(B).",
        "Two fair dice both show a six with chance 1/6 × 1/6 = 1/36.",
    ),
}
