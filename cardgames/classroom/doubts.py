"""Which rows of a tally are ticked at first. A row that may repeat others, or be no result, is not.

The teacher sees every row and has the last word, so where the sheet does not settle it, a row is in doubt.
"""

import re
from collections import Counter
from itertools import groupby

from cardgames.classroom.activity import Activity
from cardgames.classroom.boxes import HOW_MANY, Category
from cardgames.classroom.cells import tidy, whole
from cardgames.classroom.headings import COUNT, SOURCE, TABLE, meaning
from cardgames.classroom.kinds import Shares
from cardgames.classroom.layouts import OPEN_ENDED, is_value
from cardgames.classroom.lines import Line, Status, outcome_of, outcomes
from cardgames.classroom.rooms import Sent
from cardgames.classroom.tables import cell_at
from cardgames.engine.words import quoted

TOTAL = re.compile(
    r"(?i)\W*((our|the|whole|grand) )*"
    r"((sub-?)?totals?|sums?|overall|all|(?P<everyone>class(['’]?s)?|everyone))( games| tables| totals?)?\W*"
)
NO_RESULT = re.compile(
    r"(?i)(?<!\d)%|\b(average|mean|share|percent\w*|expected|predict\w+|pretend|wins|won)\b"
)
NUMBERED = re.compile(r"(?i)(table|group|team|pair|game)? ?#?(\d.*|\b\w)")
EVEN = 3  # games for each seat, from which real games hardly ever fall evenly


def judge(lines: list[Line], activity: Activity, across: bool) -> None:
    """A class's own export needs none of this."""
    rows = [line for line in lines if line.number in line.table.rows and not line.table.places(SOURCE)]
    rows = _keep_to_the_line_sent(rows, activity)
    _label_by_titles(rows)
    totals = _leave_out_by_label(rows, activity)
    for of_table in _by_table(rows):
        _leave_out_sums(of_table)
    _leave_out_bare_summary(rows, activity)
    _leave_out_summaries(_counted(rows))
    everything = outcomes(_counted(rows))
    if not any(outcomes([total]) == everything for total in totals):  # That shows that they add up.
        _doubt_unknown_rows(_counted(rows), activity, across)
    for of_table in _by_table(_counted(rows)):
        _doubt_counts_beside(of_table, activity)
    _count_totals_once(rows, totals)
    for line in _counted(rows):
        _note_open_end(line)


def _counted(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.status is Status.COUNTED]


def _by_table(lines: list[Line]) -> list[list[Line]]:
    return [list(rows) for _, rows in groupby(lines, lambda line: line.table.top)]


def _mark(lines: list[Line], status: Status, why: str) -> None:
    for line in lines:
        line.mark(status, why)


def _is_a_heading(label: str, activity: Activity) -> bool:
    """Such as "Losses", which says what a row holds, and not whose it is."""
    return activity.columns_under([label], [])[0].box not in ("", TABLE)


def _is_a_table(line: Line) -> bool:
    return bool(line.table.places(TABLE) or NUMBERED.fullmatch(line.label))


def _keep_to_the_line_sent(rows: list[Line], activity: Activity) -> list[Line]:
    """A worksheet has a table's count among its parts and the class's figures. Returns any other rows."""
    name, others = activity.line_sent, []
    for lines in _by_table(rows):
        rest = [line for line in lines if not line.label.casefold().startswith(name.casefold())]
        if name and len(rest) < len(lines) and not any(map(_is_a_table, rest)):
            _mark(rest, Status.LEFT_OUT, f"A table sends only “{name}”.")
        else:
            others += lines
    return others


def _label_by_titles(rows: list[Line]) -> None:
    """Tables of counts under one another are told apart like rows."""
    lines = [line for line in rows if line.table.has_counts]
    if len(_by_table(lines)) > 1:
        for line in lines:
            line.label = line.label or line.table.title or f"Under row {line.table.top}"


def _leave_out_by_label(rows: list[Line], activity: Activity) -> list[Line]:
    """Returns the totals."""
    totals = []
    for line in rows:
        words = [cell for cell in line.shown if cell and not cell[0].isdecimal()]
        # In a list of outcomes, "Total" stands in their column.
        is_misplaced = line.status is Status.UNREADABLE and words and not is_value(words[0], activity)
        label = words[0] if is_misplaced else line.label
        if TOTAL.fullmatch(label):
            line.mark(Status.LEFT_OUT, "A total.")
            totals.append(line)
        elif NO_RESULT.search(label) and not _is_a_heading(label, activity):
            # A table may be called Mean Machine.
            is_plain = not line.tries or re.fullmatch(r"(?i)\W*(our|the)?\W*", NO_RESULT.sub("", label))
            status = Status.LEFT_OUT if is_plain else Status.DOUBTFUL
            line.mark(status, f"{quoted(label)} sounds like no result.")
    return totals


def _leave_out_sums(lines: list[Line]) -> None:
    """A total that is called something else, or nothing, is known by its numbers."""
    has_labels = any(line.own_label for line in lines)
    has_counts = len(lines[0].table.places(COUNT)) > 1
    everything = sum(map(_numbers, _counted(lines)), Counter[int]())
    above, added = Counter[int](), 0
    for line in lines:
        if not (numbers := _numbers(line)) or line.status is Status.LEFT_OUT:
            continue
        is_sum = (added > 1 and numbers == above) or (len(lines) > 2 and numbers + numbers == everything)
        lacks_label = has_labels and not line.own_label
        if line.status is Status.UNREADABLE:
            if numbers == above and not any(map(str.isalpha, "".join(line.shown))):
                line.mark(Status.LEFT_OUT, "The sum of the others.")
        elif is_sum and has_counts and lacks_label:
            line.mark(Status.LEFT_OUT, "The sum of the others.")
        elif is_sum and (has_counts or lacks_label) and not NUMBERED.fullmatch(line.own_label):
            line.mark(Status.DOUBTFUL, "It is the sum of the others, so it may be a total.")
        else:
            above, added = above + numbers, added + 1


def _numbers(line: Line) -> Counter[int]:
    """By their places. A number that names a table or a loser adds up to nothing."""
    places = (at for at, column in enumerate(line.table.columns) if column.box not in ("", TABLE, "loser"))
    return +Counter({at: whole(cell_at(line.row, at)) or 0 for at in places})


def _leave_out_bare_summary(rows: list[Line], activity: Activity) -> None:
    """Under a list of games, "A, 3" is no game of table A, if A has lost 3 and the other seats follow."""
    if not isinstance(activity.outcome, Category):
        return
    seats = activity.outcome.choices
    for start in range(1, len(rows))[-2 * len(seats) :]:
        summary, losses = rows[start : start + len(seats)], outcomes(_counted(rows[:start]))
        stated = [[*filter(None, map(tidy, line.row)), "", ""] for line in summary]
        expected = [(seat, losses[at]) for at, seat in enumerate(seats)]
        if [(meaning(seat), whole(lost)) for seat, lost, *_ in stated] == expected:
            _mark(summary, Status.LEFT_OUT, "A summary of the others.")


def _leave_out_summaries(counted: list[Line]) -> None:
    """Beside a more detailed table, a table of counts repeats it, or else is in doubt."""
    finest = min((line.table.coarseness for line in counted), default=0)
    detailed = outcomes([line for line in counted if line.table.coarseness == finest])
    for lines in _by_table([line for line in counted if line.table.coarseness > finest]):
        if outcomes(lines) == detailed:
            _mark(lines, Status.LEFT_OUT, "A summary of the others.")
        else:
            _mark(lines, Status.DOUBTFUL, "It may be a summary, but it does not agree with the others.")


def _doubt_unknown_rows(counted: list[Line], activity: Activity, across: bool) -> None:
    """Rows of counts add up only if they are tables. "Guess" and "Real" are not, whatever they are called."""
    is_shares = isinstance(activity, Shares) and across  # as on their worksheets
    lines = [line for line in counted if line.table.has_counts or line.table.numbered or is_shares]
    differ = len({(line.label, line.own_label) for line in lines}) > 1
    for line in lines:
        if len(lines) > 1 and _is_even(line) and not NUMBERED.fullmatch(line.own_label):
            line.mark(Status.DOUBTFUL, "Its counts are all the same. Is it a prediction?")
        elif doubt := _doubt_about_label(line, activity, differ, across):
            line.mark(Status.DOUBTFUL, doubt)


def _doubt_about_label(line: Line, activity: Activity, labels_differ: bool, across: bool) -> str:
    table, label = line.table, line.label
    corner = cell_at(table.headings, 0)
    if table.has_counts and NO_RESULT.search(corner) and not _is_a_heading(corner, activity):
        return f"It stands under {quoted(corner)}, so it may count something else."
    if NUMBERED.fullmatch(line.own_label):
        return ""
    if labels_differ and table.label_place is not None and not line.own_label and len(line.tries) > 1:
        return "It has no name. Is it what one table found?"
    if not label or _is_a_table(line) or (table.numbered and _is_a_heading(label, activity)):
        return ""
    if labels_differ:
        return f"Is {quoted(label)} what one table found?"
    if across and table.has_counts and _is_a_heading(corner, activity) and not _is_a_heading(label, activity):
        return _may_count(label, activity)
    return ""


def _is_even(line: Line) -> bool:
    counts = [times for _, times in line.tries]
    return len(counts) == len(line.table.places(COUNT)) > 2 and min(counts) == max(counts) >= EVEN


def _doubt_counts_beside(lines: list[Line], activity: Activity) -> None:
    """Counts take each outcome once, and mostly in order. A list of single results does neither."""
    table = lines[0].table
    places = table.places(activity.outcome.name)
    if len(places) != 1 or not activity.outcome.may_repeat or any(len(line.tries) != 1 for line in lines):
        return
    results = [line.tries[0][0] for line in lines]
    if table.has_counts:
        if len(set(results)) < len(results) < outcomes(lines).total() and HOW_MANY not in activity.send:
            _mark(lines, Status.DOUBTFUL, "One outcome has two counts. Are they of different tables?")
        return
    first_two = [at for at, column in enumerate(table.columns) if column.box != TABLE][:2]
    if places[0] not in first_two:
        return
    for beside in set(first_two) & set(table.places("")):
        has_numbers = all(whole(cell_at(line.row, beside)) is not None for line in lines)
        if has_numbers and not table.is_numbering(beside) and _rise_at_each_table(results):
            _mark(lines, Status.DOUBTFUL, _may_count(cell_at(table.headings, beside), activity))


def _rise_at_each_table(results: list[Sent]) -> bool:
    runs = (list(map(outcome_of, run)) for _, run in groupby(results, lambda result: result.table))
    return all(len(run) > 2 and run == sorted(set(run)) for run in runs)


def _may_count(heading: str, activity: Activity) -> str:
    return f'Does {quoted(heading)} count {activity.noun}s? Head it "{COUNT}" if so, or else delete it.'


def _count_totals_once(rows: list[Line], totals: list[Line]) -> None:
    """A worksheet has our table and our class, and the class's counts include the table's."""
    known = outcomes([line for line in rows if line.status in (Status.COUNTED, Status.DOUBTFUL)])
    of_counts = [total for total in totals if total.table.has_counts]
    for total in sorted(of_counts, key=lambda total: outcomes([total]).total(), reverse=True):
        stated = outcomes([total])
        if not (rest := stated - known):
            continue
        label = TOTAL.fullmatch(total.label)
        is_the_class = label and label["everyone"] and stated >= known
        if is_the_class or rest == stated:
            nameless = {outcome_of(result): result._replace(table="") for result, _ in total.tries}
            total.tries = [(nameless[outcome], times) for outcome, times in rest.items()]
            total.mark(Status.COUNTED, "" if rest == stated else "Without what the others have.")
            known += rest
        else:
            total.mark(Status.DOUBTFUL, "A total, but it does not agree with the others.")


def _note_open_end(line: Line) -> None:
    """Under "5 or more", a 7 may be seven games, or one game of seven draws."""
    for at in line.table.places(COUNT):
        heading, times = cell_at(line.table.headings, at), whole(cell_at(line.row, at))
        if (found := OPEN_ENDED.match(heading)) and times:
            status = Status.COUNTED if times < int(found[1]) else Status.DOUBTFUL
            line.mark(status, f"The {times} under “{heading}” is read as a count, at exactly {found[1]}.")
