"""What the lessons are built from: widgets and exercises that check themselves."""
