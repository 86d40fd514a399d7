"""Cards, moves, events, games, options, bots and saved games. It uses the standard library only."""
