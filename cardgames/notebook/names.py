"""People's names, which are never typed the same way twice."""

import re
from unicodedata import combining, normalize


def folded(name: str) -> str:
    """A name, whatever its capitals and spacing."""
    return " ".join(normalize("NFKC", name).casefold().split())


def unaccented(name: str) -> str:
    return "".join(sign for sign in normalize("NFKD", name.casefold()) if not combining(sign))


def words_of(name: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", unaccented(name)))


def letters_of(name: str) -> str:
    """The same for "Sam Okoro" and "okorosam"."""
    return "".join(sorted("".join(words_of(name))))


def is_short_for(short: str, full: str) -> bool:
    """Each of "Zoe", "Ng Zoë" and "Zoë N." is short for "Zoë Ng"."""
    others = words_of(short) - words_of(full)
    initials = {word[0] for word in words_of(full) - words_of(short) if word.isalpha()}
    return others <= initials and others != words_of(short)


def are_alike(one: str, other: str) -> bool:
    """Whether they could be one person's."""
    return folded(one) == folded(other) or is_short_for(one, other) or is_short_for(other, one)
