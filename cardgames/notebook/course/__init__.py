"""What each lesson keeps out of its notebook: its exercises, its answers and its pictures."""
