"""Lesson 11. Start with lesson.toml."""
