WORDS = {
    "control": (
        "The group in an experiment that does not get the change, so that there is something to compare "
        "with.",
        "Half of the tables keep the usual rules.",
    ),
    "treatment": (
        "The change that an experiment tests.",
        "Half of the tables try a new rule, in which B draws first.",
    ),
    "random assignment": (
        "Letting chance decide who gets the treatment and who is in the control.",
        "A coin toss tells each table which rules to play.",
    ),
    "replication": (
        "Repeating an experiment, on many cases and then afresh, to see whether its result comes back.",
        "Another class tries the same rule and finds the same drop.",
    ),
    "percentage point": (
        "The unit for the difference between two percentages.",
        "From 20% to 35% is a rise of 15 percentage points.",
    ),
}
