"""The rules again, on arrays: many games at once, and exact answers from a Markov chain."""
