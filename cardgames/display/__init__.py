"""Pictures and words: the card table, charts and narration."""
