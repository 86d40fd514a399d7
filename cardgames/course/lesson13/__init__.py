"""Lesson 13. Start with lesson.toml."""
