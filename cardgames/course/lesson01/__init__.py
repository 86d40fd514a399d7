"""Lesson 1. Start with lesson.toml."""
