"""Lesson 2. Start with lesson.toml."""
