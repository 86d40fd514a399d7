"""The machinery behind beliefs: from the evidence in a view to the layouts that fit it."""
