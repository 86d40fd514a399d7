"""Lesson 5. Start with lesson.toml."""
