"""The lessons, each in a folder of its own."""
