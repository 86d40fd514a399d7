"""What stands beside the chart at each step."""

from math import isfinite

from cardgames.analysis.estimate import Estimate
from cardgames.classroom import chart
from cardgames.classroom.activity import COMPUTER_GAMES, Activity, Values
from cardgames.classroom.layers import Step, layers
from cardgames.classroom.rooms import Room
from cardgames.display.forms import button, hint, number_box, p, row
from cardgames.display.html import Content, Html, grid, joined, tag
from cardgames.engine.rounding import decimal
from cardgames.engine.words import count, listing
from cardgames.screens.period.grid import lottery


def prediction(room: Room, activity: Activity) -> Html:
    voted = activity.predicted(room.poll(room.lesson) or [0] * len(room.asked.choices))
    agreed, boxes = room.note("guess") or [None] * len(voted), []
    scale, unit = (100, " %") if activity.in_percent else (1, "")
    for label, vote, own in zip(activity.labels, voted, agreed, strict=True):
        typed, shown = (
            "" if own is None else f"{scale * own:g}",
            "?" if vote is None else decimal(scale * vote, 0),
        )
        entry = tag("span", number_box(label, typed, placeholder=shown, inputmode="decimal"), unit)
        id_ = f"guess-{room.lesson}-{label.replace(' ', '-')}"
        boxes.append(tag("label", tag("span", label), entry, data_changes="guess", id=id_))
    return joined(
        tag("h2", "What do we expect?" if activity.in_percent else "What mean do we expect?"),
        p(activity.from_votes if any(voted) else "Ask the class for its numbers."),
        tag("div", boxes, class_="guesses"),
        hint("Type over any number that the class wants to change."),
        lottery(activity),
    )


def luck(room: Room, activity: Activity) -> Html:
    verdict = activity.test(room.results)
    if not verdict:
        enter = row(button("Enter games", "side:games"))
        return joined(tag("h2", "Could it be just luck?"), p(activity.needs), enter)
    found, tested, enough = map(p, verdict.sentences())
    return joined(tag("h2", verdict.headline), found, chart.pretend_classes(verdict), tested, enough)


def computer(room: Room, activity: Activity) -> Html:
    ours, values = activity.observed(room.results), layers(room, activity)[-1].values
    many = f"{COMPUTER_GAMES:,} {activity.tries}"
    interval = "A whisker shows" if activity.in_percent else "Under each mean is the range"
    return joined(
        tag("h2", f"{many} by the computer"),
        _numbers(activity, {"Our class": ours, many: values}),
        p(f"{interval} where the true answer is likely to be. More {activity.tries} make it shorter."),
        None if activity.exact else p("Too much can happen to count it all, so there is no exact answer."),
        row(button(f"Play another {COMPUTER_GAMES:,}", "again")),
    )


def answer(room: Room, activity: Activity) -> Html:
    last, ours = layers(room, activity)[-1], activity.observed(room.results)
    name, how = "Exact", "Nothing is simulated here: every outcome is counted with its chance."
    if last.step is not Step.EXACT:
        name = last.step.title(activity.tries)
        how = f"With {room.players} players there are too many deals to count. Simulation stands in."
    numbers = _numbers(activity, {"Our class": ours, name: last.values})
    return joined(
        tag("h2", activity.conclusion(last.values)), numbers, p(how), _caught(activity, ours, last.values)
    )


PANELS = {Step.PREDICTION: prediction, Step.LUCK: luck, Step.COMPUTER: computer, Step.EXACT: answer}


def _numbers(activity: Activity, columns: dict[str, Values]) -> Html:
    numbers = ([_number(one, activity.in_percent) for one in values] for values in columns.values())
    rows = zip(activity.labels, *numbers, strict=True)
    return grid(["" if activity.in_percent else "Mean", *columns], rows, class_="numbers")


def _number(value: float | None, in_percent: bool) -> Content:
    if value is None:
        return "?"
    scale, unit = (100, "%") if in_percent else (1, "")
    digits = 1 if in_percent else 2
    if not isinstance(value, Estimate):
        return tag("b", f"{decimal(scale * value, digits)}{unit}")
    low, high = scale * value.low, scale * value.high
    digits -= high - low >= (5 if in_percent else 0.5)
    interval = f"{decimal(low, digits)} to {decimal(high, digits)}" if isfinite(high) else "too few to tell"
    return f"{decimal(scale * value, digits)}{unit} ", tag("small", interval)


def _caught(activity: Activity, ours: Values, truth: Values) -> Html | None:
    caught = {
        label: own.low <= true <= own.high
        for label, own, true in zip(activity.labels, ours, truth, strict=True)
        if isinstance(own, Estimate) and isfinite(own.high) and true is not None
    }
    kind = "whisker" if activity.in_percent else "range"
    if not caught:
        return None
    said = f"Our class caught the answer with {sum(caught.values())} of its {count(len(caught), kind)}."
    if len(caught) == 1:
        said = f"Our class’s {kind} {'caught' if all(caught.values()) else 'did not catch'} the answer."
    if missed := [f"“{label}”" for label, hit in caught.items() if not hit]:
        said += (
            f" It missed at {listing(missed)}. Luck does that to 1 {kind} in 20; so does a slip in counting."
        )
    return p(said)
