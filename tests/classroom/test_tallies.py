import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from cardgames.classroom import sheets
from cardgames.classroom.games import MOST_GAMES, totals
from cardgames.classroom.tallies import read_tally
from cardgames.cli import main
from tests.classroom.period import TALLIES

EXPECTED = json.loads((TALLIES / "expected.json").read_text(encoding="utf-8"))
CLEAN = (TALLIES / "clean.csv").read_text(encoding="utf-8")
HEAD, *ROWS = CLEAN.splitlines()
WORKBOOK = (TALLIES / "workbook.xlsx").read_bytes()


def tally(capsys, *arguments):
    with pytest.raises(SystemExit) as end:
        main(["tally", *map(str, arguments)])
    return end.value.code, *capsys.readouterr()


def xlsx(**tables):
    book = Workbook()
    book.remove(book.active)
    for name, rows in tables.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def repacked(change):
    """The sample workbook, with the XML of its sheet changed."""
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as old, zipfile.ZipFile(saved := io.BytesIO(), "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "worksheets/" in name else old.read(name))
    return saved.getvalue()


@pytest.mark.parametrize("name", sorted(EXPECTED.keys() - {"about"}))
def test_each_sample_gives_what_is_expected(name, capsys):
    status, out, err = tally(capsys, TALLIES / name, "--players", 4, "--json")
    if refused := EXPECTED[name].get("refused"):
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert all(word in err for word in refused)
    else:
        assert (status, json.loads(out)) == (0, EXPECTED[name])


def test_the_command_says_it_in_words(capsys):
    status, out, _ = tally(capsys, TALLIES / "clean.csv", "--players", 4)
    words = " ".join(out.split())
    assert status == 0
    assert "Seat A 3 of 8 37.5%" in words and "2 players left 7 of 20 35.0%" in words
    assert words.count("games to tell") == 2


SAME = {
    **{
        name: CLEAN.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    **{f"separator {one!r}": CLEAN.replace(",", one) for one in ("\t", ";", "|", ", ", "   ")},
    **{f"line end {one!r}": CLEAN.replace("\n", one) for one in ("\r\n", "\r", "\r\r\n", "\n\n")},
    "columns reversed": "\n".join(",".join(line.split(",")[::-1]) for line in [HEAD, *ROWS]),
    "all quoted": "\n".join('"' + line.replace(",", '","') + '"' for line in [HEAD, *ROWS]),
    "shouted headings": CLEAN.replace(HEAD, HEAD.upper().replace("S ", "S_").replace("D ", "D-")),
    "a form's headings": CLEAN.replace("loser", "Who lost? (A to D)").replace("maid ", "Maid draws "),
    "titles": "sep=,\nLoser, and why; Year 8\n\n" + CLEAN,
    "headings again": "\n".join([HEAD, *ROWS[:4], HEAD, *ROWS[4:]]),
    "a total": CLEAN + "Total,,139,6,58,7,20,7",
    "a total that looks like a place": "\n".join([HEAD, *ROWS[:4], "Subtotal:,4,53,3,33,5,13,7", *ROWS[4:]]),
    "a total without a label": CLEAN + ",,139,6,58,7,20,7",
    "a remark": CLEAN + "Counted on Friday",
    "numbers spelled otherwise": CLEAN.replace(",11,", ",1.1E+01,")
    .replace(",15,", ',"15,00",')
    .replace(",7,", ",'7,"),
    "odd spaces": CLEAN.replace(",A,", ",\xa0player\xa0a\u200b,").replace(",B,", ",2nd,"),
    "an unused stage": CLEAN.replace(HEAD, HEAD + ",draws 5,maid 5"),
    "a second sheet": xlsx(Notes=[["Bring cards"]], Games=[line.split(",") for line in [HEAD, *ROWS]]),
    "a wrong size": repacked(lambda xml: xml.replace(b'ref="A1:H11"', b'ref="A1:A1"')),
}


@pytest.mark.parametrize("name", SAME)
def test_a_file_as_people_save_it_reads_like_the_clean_one(name):
    assert read_tally(SAME[name], 4).games == read_tally(CLEAN, 4).games


REFUSED = {
    'Row 2, column "loser"': CLEAN.replace("Window,A", "Window,0", 1),
    'Row 3, column "loser": the loser is missing': CLEAN.replace("Door,D", "Door,"),
    "Row 2, column \"draws 4\": '-11'": CLEAN.replace(",11,", ",-11,"),
    "Row 2, column \"draws 4\": '11.5'": CLEAN.replace(",11,", ",11.5,"),
    "Row 2, column \"draws 4\": '1.000'": CLEAN.replace(",11,", ",1.000,"),
    'Row 2, column "maid 4": .* Write 0': CLEAN.replace(",11,1,", ",11,,"),
    'Row 2, column "draws 5": a game for 4': "loser,draws 5,maid 5\nA,3,1",
    'Row 1, column "loser": two columns': "loser,Loser\nA,B",
    "Row 4 opens a quote": CLEAN.replace("Café", '"Café', 1),
    'headed "loser"': "winner\nA",
    "no game": HEAD,
    "empty": " \n",
    "Save it as CSV or as xlsx": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(range(256)),
    "cannot be read": WORKBOOK[:2000],
    "limit is 2 MB": b"A" * (sheets.LARGEST_FILE + 1),
    "limit is 5 MB unpacked": repacked(lambda xml: xml + b" " * 2 * sheets.LARGEST_UNPACKED),
    "limit is 20,000 rows": repacked(lambda xml: xml.replace(b'<row r="11"', b'<row r="99999999999"')),
    "too long: the limit is 20,000": "loser" + "\r" * 1_900_000 + "A",
    "limit is 5,000 games": "loser" + "\nA" * (MOST_GAMES + 1),
    "far too long": "loser\n" + "A" * 200_000,
}


@pytest.mark.parametrize("why", REFUSED)
def test_what_cannot_be_right_is_refused_with_its_place(why):
    with pytest.raises(ValueError, match=why):
        read_tally(REFUSED[why], 4)


def test_whatever_is_left_out_is_named():
    games, notes = read_tally("table,loser,draws 4\nTotal,A,9\nDoor,,\nTotal,,9", 4)
    assert totals(games, 4) == {"games": 1, "losses": [1, 0, 0, 0]}
    assert '"draws 4" was left out' in notes[0] and "rows 3 and 4" in notes[1]
    games, notes = read_tally(xlsx(One=[["loser"], [2]], Two=[["loser"], ["A"]]), 4)
    assert [game.loser for game in games] == [1] and "not 'Two'" in notes[0]


def damaged(data):
    def splice(at, cut, new):
        return data[:at] + new + data[at + cut :]

    return st.builds(splice, st.integers(0, len(data)), st.integers(0, 9), st.binary(max_size=6))


CELLS = st.sampled_from([*HEAD.split(","), "A", "4", "0", "", "Total", '"', "1e9", "²", "draws 9"]) | st.text(
    max_size=5
)
TABLES = st.lists(st.lists(CELLS, max_size=8).map(",".join), max_size=6).map("\n".join)
SHEET = zipfile.ZipFile(io.BytesIO(WORKBOOK)).read("xl/worksheets/sheet1.xml")


@settings(max_examples=300)
@given(
    st.binary() | TABLES | TABLES.map(f"{HEAD}\n{{}}".format) | damaged(CLEAN.encode()) | damaged(WORKBOOK)
    | damaged(SHEET).map(lambda xml: repacked(lambda _: xml)),
    st.integers(2, 6),
)  # fmt: skip
def test_any_input_gives_games_or_one_clear_line(data, players):
    try:
        games, _ = read_tally(data, players)
    except ValueError as mistake:
        assert type(mistake) is ValueError and str(mistake).startswith(("Row ", "This ", "No column"))
        assert len(str(mistake)) < 250 and "\n" not in str(mistake)
    else:
        assert games and all(0 <= game.loser < players for game in games)
        assert all(0 <= maids <= draws for game in games for draws, maids in zip(*game[2:], strict=True))
