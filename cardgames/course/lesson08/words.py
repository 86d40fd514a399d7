WORDS = {
    "prior": (
        "The chance of an idea before you see the evidence.",
        "She is one card in a fan of 5, so the prior that your neighbor drew her is 1/5.",
    ),
    "likelihood": (
        "The chance of the evidence, if the idea is true.",
        "Lee flinches at 80% of maids, so the likelihood of a flinch is 80%.",
    ),
    "posterior": (
        "The chance of an idea after you have seen the evidence.",
        "16 of the 40 faces that flinch drew the maid, so the posterior is 40%.",
    ),
    "Bayes' rule": (
        "The posterior is the prior times the likelihood, divided by the whole chance of the evidence.",
        "A prior of 20%, a likelihood of 80% and evidence with chance 40% give 20% × 80% ÷ 40% = 40%.",
    ),
    "base rate": (
        "How common something is, before any clue about the case in front of you.",
        "If 1 person in 100 has an illness, its base rate is 1%.",
    ),
}
