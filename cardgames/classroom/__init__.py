"""What a teacher needs for a period with a class. This package is not for import: its names may change."""
