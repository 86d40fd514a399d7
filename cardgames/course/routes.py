"""The ways through the course. Each is in an order that needs nothing from later, and spoils nothing."""

ROUTES = {
    "Ages 12 to 14": (1, 3, 4, 5, 2, 10),
    "A first probability course": (1, 2, 3, 4, 13, 5, 8, 9, 10, 14),
    "A first statistics course": (1, 2, 14, 6, 7, 15, 11, 12),
    "One hour": (1, 4),
}
