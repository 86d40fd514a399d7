"""Lesson 9. Start with lesson.toml."""
