"""Finding the parts of a lesson's panels by their markup, in a browser and without one.

ipywidgets gives a button no attributes of ours, so these go by class.
"""

import re

LOCK = ".kit-prediction button"
CHECK = "button.mod-primary"
MAKE_FILE, RESET, CONFIRM = "button.kit-hand-in", "button.kit-reset", "button.kit-confirm"
NAME = ".kit-name input"
DOWNLOAD = "a.kit-download"
FILE_IS_READY, CLEARED = "[data-outcome=file]", "[data-outcome=reset]"
RIGHT, AGAIN, NOTED = "[data-mark=right]", "[data-mark=again]", "[data-mark=noted]"
FAILURE = ".kit .kit-reply[role=alert]"


def marks(html):
    """Of the replies on show, such as ["right"]."""
    return re.findall(r'data-mark="(\w+)"', html)
