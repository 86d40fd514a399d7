"""A question that is built by tapping. The Odds lab and the lessons show the same `Builder`."""
