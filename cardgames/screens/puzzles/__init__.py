"""Five puzzles a day. daily.py finds them, and page.py shows them."""
