import io
import json
import re
import zipfile
from collections import Counter
from itertools import zip_longest
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from cardgames.classroom import export, sheets
from cardgames.classroom.activity import activity_of
from cardgames.classroom.games import MOST_GAMES
from cardgames.classroom.tallies import read_tally
from cardgames.cli import main
from cardgames.cli.tally import beyond_doubt
from cardgames.course.class_games import CLASS_GAME
from tests.classroom.period import TALLIES

EXPECTED = json.loads((TALLIES / "expected.json").read_text(encoding="utf-8"))
CLEAN = (TALLIES / "clean.csv").read_text(encoding="utf-8")
HEAD, *ROWS = CLEAN.splitlines()
WORKBOOK = (TALLIES / "workbook.xlsx").read_bytes()


def games_in(data, players=4):
    """As the command counts them."""
    reading = read_tally(data, activity_of(4, players))[0]
    return reading.results({line.number for line in beyond_doubt(reading)})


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
        wanted = {key: value for key, value in EXPECTED[name].items() if key not in ("tables", "or_refused")}
        assert (status, json.loads(out)) == (0, wanted)
    if tables := EXPECTED[name].get("tables"):
        assert Counter(game.table for game in games_in((TALLIES / name).read_bytes())) == tables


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
    "numbers spelled otherwise": CLEAN.replace(",11,", ",11.0,")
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
    assert games_in(SAME[name]) == games_in(CLEAN)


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
    "counts before their seats": "Games lost,Loser\n19,A\n8,B\n6,C\n7,D\n40,Total",
    "typed with spaces": "A B C D\n19 8 6 7",
    "seats without headings": "A,19\nB,8\nC,6\nD,7",
    "a form's grid, in other words": "Time,"
    + ",".join(f"Left with her [{seat}]" for seat in "ABCD")
    + "\n9:01,19,8,6,7",
    "numbered tables": ",A,B,C,D\nTable 1,10,4,6,0\nTable 2,9,4,0,7",
    "nothing but losers": f"{'A' * 19}\n{'B' * 8}\n{'CD' * 6}\nD",
}


@pytest.mark.parametrize("name", FORTY)
def test_forty_games_are_forty_in_any_layout(name):
    assert CLASS_GAME.totals(games_in(FORTY[name]), 4) == {"games": 40, "losses": [19, 8, 6, 7]}


def test_a_workbook_with_shared_text_formulas_and_a_hidden_sheet():
    assert games_in((TALLIES.parent / "shared-text.xlsx").read_bytes()) == games_in(CLEAN)


@pytest.mark.parametrize("name", ["older-excel.xls", "open-document.ods"])
def test_other_workbooks_read_like_the_clean_file(name):
    assert games_in((TALLIES.parent / "workbooks" / name).read_bytes()) == games_in(CLEAN)


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_a_stray_far_cell_is_refused_before_the_sheet_is_laid_out(kind, monkeypatch):
    monkeypatch.delattr("python_calamine.load_workbook")
    with pytest.raises(ValueError, match="a sheet reaches row 65,000 and column 250"):
        games_in((TALLIES.parent / "workbooks" / f"stray-cell.{kind}").read_bytes())


def test_our_table_is_part_of_our_class():
    assert [game.table for game in games_in(FORTY["a worksheet"])] == ["Our table"] * 4 + [""] * 36


def test_the_first_games_of_a_total_look_like_the_rest():
    assert len({game.loser for game in games_in(FORTY["a row for each seat"])[:5]}) == 4


@pytest.mark.parametrize(
    ("text", "losers"),
    [
        ("Game,1,2,3,4\nRed or black,red,red,black,red\nLoser,A,B,C,D", "ABCD"),
        ("Games,Loser\n1,A\n2,B\n3,C", "ABC"),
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
        ("Loser,Ziehungen\nA,11\nD,15\nA,23\nB,4", "ADAB"),
        ("Table,Loser 1,Loser 2\nWindow,A,Player D\nDoor,3,", "ADC"),
        ("Table,Game 1,Game 2\nWindow,A,D\nDoor,C,", "ADC"),
        ("Table,Loser\nWindow,A,D\nDoor,B,D", "AB"),
        ("Score,Loser\n100%,A", "A"),
        ("Loser,Total\nA,31\nB,25\nA,28", "ABA"),
    ],
)
def test_a_list_of_games_stays_one_whatever_else_it_counts(text, losers):
    assert "".join("ABCD"[game.loser] for game in games_in(text)) == losers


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
    assert games_in(text.encode(), players) == games


REFUSED = {
    "Does 'Anzahl' count games": "Loser,Anzahl\nA,19\nB,8\nD,7\nC,6",
    "Does 'Wie oft' count games": "Wie oft,Loser\n19,A\n8,B\n6,C\n7,D",
    "'Mean Machine' sounds like": "Table,Loser\nWindow,A\nMean Machine,B",
    "Does 'Zahl' count games": "Table,Loser,Zahl\n1,A,9\n1,B,8\n1,C,6\n2,A,7\n2,C,1\n2,D,2",
    "Row 4: It is the sum of the others": "Table,A,B,C,D\nWindow,3,1,0,1\nDoor,2,0,1,2\nYear 8,5,1,1,3",
    "Row 2: It is the sum of the others": "Table,A,B,C,D\nSumme,5,1,1,3\nWindow,3,1,0,1\nDoor,2,0,1,2",
    "Row 2: Is 'Hunch' what one table found": ",A,B,C,D\nHunch,14,10,8,8\nReal,18,6,7,9",
    "Column 2: Is 'Hunch' what": "Seat,Hunch,Real\nA,14,18\nB,10,6\nC,8,7\nD,8,9",
    "Row 3: Is 'Hunch' what": "Hunch\nSeat,Losses\nA,14\nB,26\nReal\nSeat,Losses\nA,18\nB,22",
    "Row 2: Is 'Hunch' what one": "A,B,C,D,Kind\n14,10,8,8,Hunch\n18,6,7,9,Real",
    "Row 2: Its counts are all the same": "A,B,C,D\n10,10,10,10\n18,6,7,9",
    "Is it a prediction": "Table,A,B,C,D\nIf fair,10,10,10,10\nReal,18,6,7,9",
    "Row 3: It has no name": "Table,A,B,C,D\nWindow,3,1,0,1\n,60,20,0,20",
    "Row 3: A total, but": "Table,A,B,C,D\nWindow,3,1,0,1\nTotal,2,4,0,1",
    "A total, but it does not agree": "Table,A,B,C,D\nWindow,3,1,0,1\nOur class,2,4,0,1",
    "It may be a summary": CLEAN + "Seat,Games lost\nA,19\nB,8",
    "One outcome has two counts": "Loser,Count\nA,31\nB,25\nA,28",
    "It has no headings": "2,1,1,1",
    'Row 1: The heading "D" is missing': "A,B,C\n1,2,3",
    'Row 2, column "E": .* the 4 players': "A,B,C,D,E\n1,2,3,4,5",
    "Row 2, column \"B\": '1o'": "A,B,C,D\n9,1o,6,3",
    "'#N/A' is no count": "A,B,C,D\n9,#N/A,6,3",
    "It stands under 'Wins'": "Wins,A,B,C,D\nWindow,3,1,0,1",
    'Column 3, row "loser"': "Game,1,2\nLoser,A,E",
    "'Ada' may be a name": "loser\nAda",
    "belong to one game": "loser,draws 4,maid 4\nAADB,9,1",
    "a cell takes 200": "loser\n" + "A" * 201,
    "This tally is too long": "A,B,C,D\n5000,5000,5000,5000",
    "cannot be read as a table": zipped({"content.xml": "<sheet/>"}),
    'Row 2, column "loser"': CLEAN.replace("Window,A", "Window,0", 1),
    'Row 3, column "loser": the loser is missing': CLEAN.replace("Door,D", "Door,"),
    "Row 2, column \"draws 4\": '-11'": CLEAN.replace(",11,", ",-11,"),
    "Row 2, column \"draws 4\": '11.5'": CLEAN.replace(",11,", ",11.5,"),
    "Row 2, column \"draws 4\": '1.000'": CLEAN.replace(",11,", ",1.000,"),
    'Row 2, column "maid 4": .* Write 0': CLEAN.replace(",11,1,", ",11,,"),
    'Row 2, column "draws 5": a game for 4': "loser,draws 5,maid 5\nA,3,1",
    'Row 1: The heading "loser" is there twice': "loser,Loser\nA,B",
    "Row 4 opens a quote": CLEAN.replace("Café", '"Café', 1),
    'Put "loser" over a row': "winner\nA",
    "no game": HEAD,
    "empty": " \n",
    "is empty": "Table,A,B,C,D\n",
    "without a password": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(range(256)),
    "cannot be read": WORKBOOK[:2000],
    "limit is 2 MB": b"A" * (sheets.LARGEST_FILE + 1),
    "limit is 5 MB unpacked": repacked(lambda xml: xml + b" " * 2 * sheets.LARGEST_UNPACKED),
    "limit is 20,000 rows": repacked(lambda xml: xml.replace(b'r="A11"', b'r="A99999"')),
    "too long: the limit is 20,000": "loser" + "\r" * 1_900_000 + "A",
    "limit is 5,000 games": "loser" + "\nA" * (MOST_GAMES + 1),
    "far too long": "loser\n" + "A" * 200_000,
}


@pytest.mark.parametrize("why", REFUSED)
def test_what_cannot_be_right_is_refused_with_its_place(why):
    with pytest.raises(ValueError, match=why):
        games_in(REFUSED[why])


def said(capsys, tmp_path, data, *options):
    (file := tmp_path / "tally").write_bytes(data if isinstance(data, bytes) else data.encode())
    status, out, err = tally(capsys, file, "--json", *options)
    return (json.loads(out)["losses"] if status == 0 else None), err


def test_the_command_names_what_it_counted_and_what_it_left_out(capsys, tmp_path):
    losses, notes = said(capsys, tmp_path, (TALLIES / "predicted-and-actual.csv").read_bytes())
    assert losses == [18, 6, 7, 9] and "Counted row 3: 'Actual'" in notes and "Left out row 2" in notes
    losses, notes = said(capsys, tmp_path, "table,loser,draws 4,\nBack,A,9,7\nDoor,,\nTotal,,9")
    assert losses == [1, 0, 0, 0] and "rows 3 and 4" in notes and "'draws 4' and number 4" in notes
    losses, notes = said(capsys, tmp_path, xlsx(One=[["loser"], [2]], Two=[["loser"], ["A"]]))
    assert losses == [0, 1, 0, 0] and "not 'Two'" in notes


def test_the_command_refuses_when_in_doubt_until_the_rows_are_chosen(capsys, tmp_path):
    text = ",A,B,C,D\nHunch,10,10,10,10\nWindow,18,6,7,9\nDoor,1,0,0,0\nBack,x,0,0,0"
    assert said(capsys, tmp_path, text)[0] is None
    assert said(capsys, tmp_path, text, "--rows", "3")[0] == [18, 6, 7, 9]
    assert said(capsys, tmp_path, text, "--rows", "3-4")[0] == [19, 6, 7, 9]
    for rows, why in ("3-5", "Row 5"), ("3,9", "no game in row 9"), ("all", "such as 2-9"):
        losses, refusal = said(capsys, tmp_path, text, "--rows", rows)
        assert losses is None and why in refusal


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
        games = games_in(data, players)
    except ValueError as mistake:
        assert type(mistake) is ValueError and str(mistake).startswith(("Row ", "Column ", "This "))
        assert len(str(mistake)) < 250 and "\n" not in str(mistake)
    else:
        assert games and all(0 <= game.loser < players for game in games)
        assert all(0 <= maids <= draws for game in games for draws, maids in zip(*game[2:], strict=True))
