"""Lesson 7. Start with lesson.toml."""
