"""The rules again, on arrays: many games at once, for `simulate` and for looking ahead."""
