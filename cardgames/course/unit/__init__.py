"""The unit for ages 14 to 16: its scheme of work, its tests, and the map of syllabuses."""
