"""Takes a class's names out of what its pupils wrote. Some sign their work, and some name a friend."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from cardgames.classroom.marks.pupils import Pupil
from cardgames.notebook.names import letters_of, unaccented

BLANK = "…"
# Thai, Japanese, Chinese and Korean leave no space after a name, so each of their signs counts as a word.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff\U00020000-\U0003ffff"
WORD = re.compile(rf"[{UNSPACED}]|[^\W\d_{UNSPACED}]+")
HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")  # as in AnaBot
BLANKS = re.compile(rf"(?:\b[A-Z]['’])?{BLANK}(?:[-'’ ]?{BLANK})*")  # One blank gives no length away.


class Hider:
    def __init__(self, pupils: Iterable[Pupil], questions: Iterable[str]) -> None:
        self._own: dict[Pupil | None, set[str]] = {None: set()}
        self._anyones: set[str] = set()
        for pupil in pupils:
            parts, ends = _parts_of(pupil.names), _ends_of(pupil)
            self._own[pupil] = parts | ends
            self._anyones |= parts | {end for end in ends if len(end) > 2}
        self._ordinary = set(WORD.findall(" ".join(questions)))

    def hidden(self, text: str, writer: Pupil | None = None) -> str:
        def is_a_name(word: str) -> bool:
            """With a Will in the class, the others' "will" stays if a question has that word too."""
            is_ordinary = word.islower() and word in self._ordinary
            plain = unaccented(word)
            return plain in self._own[writer] or (plain in self._anyones and not is_ordinary)

        def blanked(word: re.Match[str]) -> str:
            if is_a_name(word[0]):
                return BLANK
            return "".join(BLANK if is_a_name(part) else part for part in HUMP.split(word[0]))

        return BLANKS.sub(BLANK, WORD.sub(blanked, normalize("NFC", text)))


def _parts_of(names: Iterable[str]) -> set[str]:
    """Anne-Marie Li has anne, marie, li, annemarie and annemarieli. An initial is no part."""
    parts = set()
    for name in names:
        for piece in (name, *name.split()):
            words = WORD.findall(normalize("NFC", piece))
            parts |= {*words, "".join(words)}
    return {unaccented(part) for part in parts if len(part) > 1 or not part.isascii()}


def _ends_of(pupil: Pupil) -> set[str]:
    """Canvas's "okorosam" does not say where the surname ends, unless the pupil typed both names."""
    typed = set(map(letters_of, pupil.typed_names))
    ends = set()
    for sender in pupil.senders:
        name = sender.name.split()[0]
        if name.islower() and letters_of(name) not in typed:
            for cut in range(2, len(name) - 1):
                ends |= {name[:cut], name[cut:]}
    return ends
