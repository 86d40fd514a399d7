"""Lesson 14. Start with lesson.toml."""
