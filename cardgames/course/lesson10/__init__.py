"""Lesson 10. Start with lesson.toml."""
