"""Lesson 12. Start with lesson.toml."""
