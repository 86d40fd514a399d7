"""The usual rules as plain functions, for code that is about those rules alone."""

from cardgames.jacks_twos_eights.rules import JacksTwosEights

USUAL = JacksTwosEights()
HAND_SIZE, fits, points = USUAL.hand_size, USUAL.fits, USUAL.points
