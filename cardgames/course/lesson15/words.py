WORDS = {
    "law of large numbers": (
        "The mean of more and more independent tries settles closer and closer to the true mean.",
        "Ten rolls of a die may average 2.8, but a million will average very nearly 3.5.",
    ),
    "standard error": (
        "The standard deviation of an estimate, which for a mean of n tries is that of one try ÷ √n.",
        "If one try has a standard deviation of 30, the mean of 100 tries has a standard error of 3.",
    ),
    "central limit theorem": (
        "The total or the mean of many independent tries of the same kind follows a bell curve closely, "
        "even if one try is lopsided.",
        "One die is flat from 1 to 6, but the total of 20 dice piles up in a bell around 70.",
    ),
    "bell curve": (
        "The shape of the normal distribution: one even hump, with about 95% of it within 2 standard "
        "deviations of the mean.",
        "If heights follow a bell curve with mean 160 cm and standard deviation 7, about 95% are 146 to 174.",
    ),
    "margin": (
        "The “give or take” of an estimate, written after ±, which is about 2 standard errors.",
        "A poll finds 60% ± 5, so its margin is 5 percentage points.",
    ),
    "interval": (
        "Short for confidence interval: the range around an estimate, often the estimate ± its margin.",
        "The interval of 60% ± 5 runs from 55% to 65%.",
    ),
    "confidence interval": (
        "A range around an estimate, made by a method that catches the true value in a stated share of "
        "samples, usually 95%.",
        "Of 100 fair polls, about 95 give an interval that holds the true share, and about 5 miss it.",
    ),
}
