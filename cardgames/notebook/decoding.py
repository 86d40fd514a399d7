"""Text out of a file that a person saved."""

from math import inf

# What editors and Excel write. Left to guess among all, the library takes a short Windows file for Polish.
ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def decoded(content: bytes) -> str:
    from charset_normalizer import from_bytes  # The site fetches it only when a file is given.

    readings = from_bytes(content, cp_isolation=ENCODINGS, threshold=inf)
    if not readings:
        raise ValueError("This file cannot be read as text. Save it again, as UTF-8.")
    # The library ranks by how much each looks like prose, which misjudges a short list of names.
    best = min(
        readings, key=lambda one: ("\0" in str(one), one.encoding != "utf_8", one.encoding != "cp1252")
    )
    return str(best)
