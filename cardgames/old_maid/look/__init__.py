"""How Old Maid is told and drawn."""
