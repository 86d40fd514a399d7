import pytest

from cardgames.notebook.decoding import decoded

SAVED_AS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", SAVED_AS)
@pytest.mark.parametrize("text", ["table,loser\nFenêtre,A\n", "Größe;½;“x”\n", "Answers of José\n±±× ==== ÷"])
def test_a_short_file_reads_the_same_however_it_was_saved(text, encoding):
    assert decoded(text.encode(encoding)) == text


def test_what_is_no_text_is_refused():
    with pytest.raises(ValueError, match="cannot be read as text"):
        decoded(b"\x81")


@pytest.mark.parametrize(
    "name", ["José", "Łukasz", "李明", "Ανδρέας", "Nguyễn", "Şükrü", "ÉÈ", "À¿", "½", "😀"]
)
def test_one_odd_name_does_not_change_the_reading(name):
    for text in (f"table,loser\r\n{name},A\r\n", f"table,loser\r\n{name},A\r\n "):
        for encoding in SAVED_AS:
            if text.encode(encoding, "replace").decode(encoding) == text:
                assert decoded(text.encode(encoding)) == text
