"""Lesson 3. Start with lesson.toml."""
