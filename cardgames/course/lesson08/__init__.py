"""Lesson 8. Start with lesson.toml."""
