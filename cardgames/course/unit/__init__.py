"""The tests and the review of the unit for ages 14 to 16."""
