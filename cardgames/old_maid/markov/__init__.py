"""The machinery behind the exact answers: openings, the chain of positions, and visits to each."""
