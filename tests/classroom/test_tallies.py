import io
import json
import re
import zipfile
from itertools import zip_longest
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from cardgames.classroom import export, sheets, tallies
from cardgames.classroom.activity import activity_of
from cardgames.classroom.games import MOST_GAMES
from cardgames.cli import main
from cardgames.course.class_games import CLASS_GAME
from tests.classroom.period import TALLIES

EXPECTED = json.loads((TALLIES / "expected.json").read_text(encoding="utf-8"))
CLEAN = (TALLIES / "clean.csv").read_text(encoding="utf-8")
HEAD, *ROWS = CLEAN.splitlines()
WORKBOOK = (TALLIES / "workbook.xlsx").read_bytes()


def read_tally(data, players):
    return tallies.read_tally(data, CLASS_GAME, players)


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


def zipped(parts):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def repacked(change, part="worksheets/"):
    """The sample workbook, with the XML of one part changed."""
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as old:
        return zipped(
            {name: change(old.read(name)) if part in name else old.read(name) for name in old.namelist()}
        )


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
    assert words.count("games to tell") == words.count("Our 8 games were enough") == 1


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
    "a title that could be a heading": "Who lost?\nYear 8\n" + CLEAN,
    "headings in two rows": CLEAN.replace(HEAD, "table,loser,4 left,,3 left,,2 left,\n," + ",draws,maid" * 3),
    "headings in words": CLEAN.replace("draws 2,maid 2", "How many draws (two players left)?,MaidDraws2"),
    "another order further down": "\n".join(
        [HEAD, *ROWS[:4], *(",".join(line.split(",")[::-1]) for line in [HEAD, *ROWS[4:]])]
    ),
    "across the page": "\n".join(
        map(",".join, zip(*(line.split(",") for line in [HEAD, *ROWS]), strict=True))
    ),
    "a total that names the worst seat": CLEAN + "Our total,A,139,6,58,7,20,7",
    "a summary below": CLEAN + "\nSeat,Games lost\nA,3\nB,2\nC,1\nD,2",
    "a summary below without headings": CLEAN + "Totals\nA,3\nB,2\nC,1\nD,2",
    "a summary below in columns": CLEAN + "Seat,A,B,C,D\nLosses,3,2,1,2",
    "a summary above": "Seat,Games lost\nA,3\nB,2\nC,1\nD,2\n" + CLEAN,
    "a summary beside": "\n".join(
        f"{line},,{beside}"
        for line, beside in zip_longest(
            [HEAD, *ROWS], ["Seat,Losses", "A,3", "B,2", "C,1", "D,2"], fillvalue=""
        )
    ),
    "a summary on the first sheet": xlsx(
        Sums=[list("ABCD"), [3, 2, 1, 2]], Games=[line.split(",") for line in [HEAD, *ROWS]]
    ),
    "formatted far down": CLEAN + ",,,,,,,\r\n" * 30_000,
    "zipped on a Mac": zipped({"__MACOSX/._games.csv": b"\0\5\26\7", "games.csv": CLEAN}),
    "a damaged style sheet": repacked(lambda _: b"<styleSheet><fills><fill/></fills></styleSheet>", "styles"),
    "cells that state no place": repacked(lambda xml: re.sub(rb' r="[A-H]?[0-9]+"', b"", xml)),
    "text in two fonts": repacked(
        lambda xml: xml.replace(b"<t>loser</t>", b"<r><t>lo</t></r><r><t>ser</t></r>")
    ),
    "a wrong size": repacked(lambda xml: xml.replace(b'ref="A1:H11"', b'ref="A1:A1"')),
}


@pytest.mark.parametrize("name", SAME)
def test_a_file_as_people_save_it_reads_like_the_clean_one(name):
    assert read_tally(SAME[name], 4).games == read_tally(CLEAN, 4).games


FORTY = {
    "a row for each seat": "Seat;Losses\nA;19\nB;8\nC;6\nD;7\n;40",
    "a frequency table": "Player,Tally,Frequency,%\n1,||||,19,47.5\n2,|||,8,20\n3,||,6,15\n4,||,7,17.5",
    "a pivot table": "Loser,COUNTA of Loser\nA,19\nB,8\nD,7\nC,6\nGrand Total,40",
    "a vague heading": "Loser,Games\nA,19\nB,8\nC,6\nD,7",
    "a column for each table": "Seat,Window,Door,Total\nA,10,9,19\nB,4,4,8\nC,6,,6\nD,0,7,7\nTotal,20,20,40",
    "tables and their total": "Loser,Window,Door,Total\nA,10,9,19\nB,4,4,8\nC,6,,6\nD,0,7,7",
    "seats table by table": "Table,Loser,Losses\n1,A,10\n,B,8\n2,A,9\n,C,6\n,D,7\nTotal,A,19\n,B,8",
    "a column for each seat": "A,B,C,D\n19,8,6,7",
    "seats in words": "Who lost?\n,Seat D,Seat C,Player 2,A's losses\nGames,7,6,8,19",
    "seats after loser": "Loser,A,B,C,D\nGames lost,19,8,6,7\nShare (%),47.5,20,15,17.5",
    "totals both ways": "Table,A,B,C,D,Total\nWindow,10,4,6,,20\nDoor,9,4,-,7,20\nTotal,19,8,6,7,40",
    "a total without a label": "Table,A,B,C,D\nWindow,10,4,6,0\nDoor,9,4,0,7\n,19,8,6,7",
    "a total first": "Table,A,B,C,D\nAll tables,19,8,6,7\nWindow,10,4,6,0\nDoor,9,4,0,7",
    "nothing but the total": ",A,B,C,D\nTotal,19,8,6,7",
    "a worksheet": "Losses,A,B,C,D,All games\nOur table,2,1,0,1,4\nOur class,19,8,6,7,40",
    "a worksheet with the class only": "Losses,A,B,C,D,All games\nOur table,,,,,\nOur class,19,8,6,7,40",
    "Markdown": "```\n| Seat | Losses |\n|--|--:|\n|A|19|\n|B|8|\n|C|6|\n|D|7|\n|**Total**|40|\n```",
    "two worksheets": "Losses,A,B,C,D,All games\nOur table,2,1,0,1,4\nOur class,19,8,6,7,40\n" * 2,
    "several losers in a cell": f'Table,Losers\nWindow,{"A" * 19}\nDoor,{"b " * 8}\nBack,"{"C,D," * 6}D"',
    "losers with bare commas": "Table,Loser\nWindow" + ",A" * 19 + "\nDoor" + ",B" * 8 + ",C,D" * 6 + ",D",
    "a form's questions": ",".join(f"How many games did {seat} lose?" for seat in "ABCD") + "\n19,8,6,7",
    "nothing but losers": f"{'A' * 19}\n{'B' * 8}\n{'CD' * 6}\nD",
}


@pytest.mark.parametrize("name", FORTY)
def test_forty_games_are_forty_in_any_layout(name):
    assert CLASS_GAME.totals(read_tally(FORTY[name], 4).games, 4) == {"games": 40, "losses": [19, 8, 6, 7]}


def test_a_workbook_with_shared_text_formulas_and_a_hidden_sheet():
    games, notes = read_tally((TALLIES.parent / "shared-text.xlsx").read_bytes(), 4)
    assert (games, notes) == (read_tally(CLEAN, 4).games, [])


def test_our_table_is_part_of_our_class():
    games, notes = read_tally(FORTY["a worksheet"], 4)
    assert [game.table for game in games] == ["Our table"] * 4 + [""] * 36
    assert 'column "All games"' in notes[0] and "36 games came from the totals" in notes[1]


def test_the_first_games_of_a_total_look_like_the_rest():
    assert len({game.loser for game in read_tally(FORTY["a row for each seat"], 4).games[:5]}) == 4


@pytest.mark.parametrize(
    ("text", "losers"),
    [
        ("Game,1,2,3,4\nRed or black,red,red,black,red\nLoser,A,B,C,D", "ABCD"),
        ("Game,Loser\n1,A\n2,B\n3,C\n4,D", "ABCD"),
        (
            ",Pairs before the first draw,Draws,Pairs at the end,Loser\n"
            "Game 1,13,30,24,A\nGame 2,15,28,24,B\nGame 3,12,9,24,D",
            "ABD",
        ),
        (
            ',"Draws, 4\xa0left","Maid, 4\xa0left",Loser\n'
            "Game 1,9,1,C\nGame 2,8,0,C\nGame 3,,,\nOur total,17,1,C",
            "CC",
        ),
        ("Table,Loser,A,B,C,D\nWindow,B,13,12,12,12", "B"),
        ("Loser,Ziehungen\nA,11\nD,15\nC,23\nB,4", "ADCB"),
        ("Table,Loser\nWindow,A,D\nDoor,B,D", "AB"),
        ("Score,Loser\n100%,A", "A"),
        ("Loser,Total\nA,31\nB,25\nA,28", "ABA"),
    ],
)
def test_a_list_of_games_stays_one_whatever_else_it_counts(text, losers):
    assert "".join("ABCD"[game.loser] for game in read_tally(text, 4).games) == losers


NAMES = st.sampled_from(
    ["Total", "Our class", "loser", "Seat", "A", "B", "# 1", "---", "50%", "''a", "x;=1+1", '="a"']
)


@given(
    st.data(),
    st.integers(2, 6),
    st.lists(NAMES | st.text(max_size=40), min_size=1, max_size=6),
    st.booleans(),
)
def test_an_export_reads_back_as_it_was(data, players, names, counted):
    cells = {name: "1" for name in CLASS_GAME.columns(players) if counted}
    losers = st.sampled_from("ABCDEF"[:players])
    games = [
        CLASS_GAME.read_game(
            cells | {"table": name, "loser": data.draw(losers), "draws 2": str(at + 9) * counted}, players
        )
        for at, name in enumerate(names)
    ]
    rows = [SimpleNamespace(result=game, source="teacher", struck=False) for game in games]
    text = export.results_csv(SimpleNamespace(rows=rows, activity=activity_of(4, players)))
    assert read_tally(text.encode(), players) == (games, [])


REFUSED = {
    'If column "Anzahl" counts losses': "Loser,Anzahl\nA,19\nB,8\nC,6\nD,7",
    "'Year 8' is the sum of all before it": "Table,A,B,C,D\nWindow,3,1,0,1\nDoor,2,0,1,2\nYear 8,5,1,1,3",
    "Row 4, .* seat A has a count already": "Loser,Count\nA,31\nB,25\nA,28",
    'Row 1, column "D": this heading is missing': "A,B,C\n1,2,3",
    'Row 2, column "E": a game for 4': "A,B,C,D,E\n1,2,3,4,5",
    "Row 2, column \"B\": '1o'": "A,B,C,D\n9,1o,6,3",
    "'#N/A' is no number of losses": "A,B,C,D\n9,#N/A,6,3",
    "each seat's losses under": "Wins,A,B,C,D\nWindow,3,1,0,1",
    'Column 3, row "loser"': "Game,1,2\nLoser,A,E",
    "'Ada' may be a name": "loser\nAda",
    "belong to one game": "loser,draws 4,maid 4\nAADB,9,1",
    "a cell takes 200": "loser\n" + "A" * 201,
    "This tally is too long": "A,B,C,D\n5000,5000,5000,5000",
    "cannot be read as a table": zipped({"content.xml": "<sheet/>"}),
    "cannot be read as a": repacked(lambda xml: b'<!DOCTYPE w [<!ENTITY a "A">]>' + xml),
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
    assert CLASS_GAME.totals(games, 4) == {"games": 1, "losses": [1, 0, 0, 0]}
    assert '"draws 4" was left out' in notes[0] and "rows 3 and 4" in notes[-1]
    games, notes = read_tally(xlsx(One=[["loser"], [2]], Two=[["loser"], ["A"]]), 4)
    assert [game.loser for game in games] == [1] and "not 'Two'" in notes[0]


def test_a_note_names_every_column_of_counts_that_is_left_out():
    headings = [f"Ziehungen {number}" for number in range(9)]
    text = f"Game,Email,Loser,{','.join(headings)}\n1,ann@example.org,A{',7' * 10}"
    [note] = read_tally(text, 4).notes
    assert all(f'"{heading}"' in note for heading in headings) and "13 (no heading)" in note
    assert "Game" not in note and "Email" not in note
    assert read_tally(CLEAN, 4).notes == read_tally((TALLIES / "quiz-form.csv").read_bytes(), 4).notes == []
    assert '"draws 4" and "maid 4"' in read_tally("A,B,C,D,draws 4,maid 4\n1,2,0,1,50,2", 4).notes[0]


@pytest.mark.parametrize("label", ["Total", "Our class"])
def test_a_total_that_disagrees_gets_a_note(label):
    games, notes = read_tally(f"Table,A,B,C,D\nWindow,3,1,0,1\n{label},2,4,0,1", 4)
    assert len(games) == 5 and "Check them" in notes[0]


def damaged(data):
    def splice(at, cut, new):
        return data[:at] + new + data[at + cut :]

    return st.builds(splice, st.integers(0, len(data)), st.integers(0, 9), st.binary(max_size=6))


CELLS = st.sampled_from(
    [*HEAD.split(","), "A", "4", "0", "", "Total", '"', "1e9", "²", "draws 9", "B", "losses", "seat"]
) | st.text(max_size=5)
TABLES = st.lists(st.lists(CELLS, max_size=8).map(",".join), max_size=6).map("\n".join)
SHEET = zipfile.ZipFile(io.BytesIO(WORKBOOK)).read("xl/worksheets/sheet1.xml")


@settings(max_examples=300)
@given(
    st.binary() | TABLES | TABLES.map(f"{HEAD}\n{{}}".format) | TABLES.map("table,A,B,C,D\n{}".format)
    | damaged(CLEAN.encode()) | damaged(WORKBOOK)
    | damaged(SHEET).map(lambda xml: repacked(lambda _: xml)),
    st.integers(2, 6),
)  # fmt: skip
def test_any_input_gives_games_or_one_clear_line(data, players):
    try:
        games, _ = read_tally(data, players)
    except ValueError as mistake:
        assert type(mistake) is ValueError and str(mistake).startswith(
            ("Row ", "Column ", "This ", "No column")
        )
        assert len(str(mistake)) < 250 and "\n" not in str(mistake)
    else:
        assert games and all(0 <= game.loser < players for game in games)
        assert all(0 <= maids <= draws for game in games for draws, maids in zip(*game[2:], strict=True))
