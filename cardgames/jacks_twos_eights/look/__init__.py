"""How Jacks, Twos and Eights is told and drawn."""
