"""One module for each lesson, whose `paper()` works out its plan, worksheet and key."""
