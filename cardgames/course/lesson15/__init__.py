"""Lesson 15. Start with lesson.toml."""
