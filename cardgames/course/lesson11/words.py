WORDS = {
    "effect size": (
        "How big a difference a change makes, as opposed to how sure we are that it makes one.",
        "If 50 of 100 seeds sprout without plant food and 56 with it, the effect is 6 extra in 100.",
    ),
    "paired comparison": (
        "An experiment that tries both ways on the same case, and looks at the difference within each pair.",
        "Each runner races once in old shoes and once in new, so that fast and slow runners cancel out.",
    ),
}
