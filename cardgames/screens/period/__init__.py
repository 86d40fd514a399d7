"""The parts of the Class page, for the teacher, and the Join page, for pupils."""
