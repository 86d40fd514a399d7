"""Files that come from the browser in pieces, since Streamlit drops the connection at a message of 25 MB."""

from base64 import b64decode
from dataclasses import dataclass, field

from cardgames.display.screen import Fields

LEFT_OUT = "-"  # in place of a file that is too large to send


@dataclass
class Upload:
    """A piece has more of one file or of several, in base 64. Each is named "number/path"."""

    files: dict[str, bytearray | None] = field(default_factory=dict)  # None for one that was left out
    pieces: int = 0

    @property
    def size(self) -> int:
        return sum(len(content) for content in self.files.values() if content)

    def take(self, piece: Fields, number: int) -> None:
        if number != self.pieces:
            raise ValueError("The files did not arrive whole. Add them again.")
        self.pieces += 1
        for name, text in piece.items():
            if text == LEFT_OUT:
                self.files[name] = None
            elif (content := self.files.setdefault(name, bytearray())) is not None:
                content += b64decode(text)
