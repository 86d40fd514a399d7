"""Numbers about the games: simulation, exact answers, closed forms and the review of a game."""
