WORDS = {
    "random variable": (
        "A number whose value is decided by chance.",
        "X, the number of games that you lose tonight.",
    ),
    "binomial distribution": (
        "The chances of each count of successes in a fixed number of independent tries that all have the "
        "same chance.",
        "Two coin tosses give 0, 1 or 2 heads with chances 1/4, 1/2 and 1/4.",
    ),
    "variance": (
        "The mean of the squared distances from the mean.",
        "If 2 and 6 are equally likely, each is 2 from their mean, so the variance is 4.",
    ),
    "standard deviation": (
        "The square root of the variance, which is a typical distance from the mean.",
        "The heads in 100 coin tosses have mean 50 and standard deviation 5.",
    ),
}
