"""Lesson 16. Start with lesson.toml."""
