"""Lesson 6. Start with lesson.toml."""
