"""Lesson 4. Start with lesson.toml."""
