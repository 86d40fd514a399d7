"""What stands beside the chart at each step."""

from cardgames.analysis.estimate import Estimate
from cardgames.classroom import chart
from cardgames.classroom.activity import COMPUTER_GAMES, Activity, Values
from cardgames.classroom.layers import Step, layers
from cardgames.classroom.rooms import Room
from cardgames.display.html import Content, Html, joined, tag
from cardgames.display.screen import button
from cardgames.engine.words import count, listing
from cardgames.screens.period.forms import hint, number_box, p, row


def prediction(room: Room, activity: Activity) -> Html:
    voted = activity.predicted(room.poll(room.lesson) or [0] * len(room.asked.choices))
    agreed, boxes = room.note("guess") or [None] * len(voted), []
    for label, vote, own in zip(activity.labels, voted, agreed, strict=True):
        typed, shown = "" if own is None else f"{100 * own:g}", "?" if vote is None else f"{100 * vote:.0f}"
        entry = tag("span", number_box(label, typed, placeholder=shown, inputmode="decimal"), " %")
        id_ = f"guess-{room.lesson}-{label.replace(' ', '-')}"
        boxes.append(tag("label", tag("span", label), entry, data_changes="guess", id=id_))
    return joined(
        tag("h2", "What do we expect?"),
        p(activity.from_votes if any(voted) else "Nobody has voted, so ask the class for its numbers."),
        tag("div", boxes, class_="guesses"),
        hint("Type over any number that the class wants to change."),
    )


def luck(room: Room, activity: Activity) -> Html:
    verdict = activity.test(room.games)
    if not verdict:
        enter = row(button("Enter games", "side:games"))
        return joined(tag("h2", "Could it be just luck?"), p(activity.needs), enter)
    found, tested, enough = map(p, verdict.sentences())
    return joined(tag("h2", verdict.headline), found, chart.pretend_classes(verdict), tested, enough)


def computer(room: Room, activity: Activity) -> Html:
    ours, values = activity.observed(room.games), activity.simulated(room.note("seed") or 0)
    return joined(
        tag("h2", f"The computer plays {COMPUTER_GAMES:,} games"),
        _numbers(activity, {"Our class": ours, f"{COMPUTER_GAMES:,} games": values}),
        p("A whisker shows where the true answer is likely to be. More games make it shorter."),
        row(button(f"Play another {COMPUTER_GAMES:,}", "again")),
    )


def answer(room: Room, activity: Activity) -> Html:
    last, ours = layers(room, activity)[-1], activity.observed(room.games)
    columns = {"Our class": ours, "Exact" if last.step is Step.EXACT else last.step.title: last.values}
    truth = [float(value or 0) for value in last.values]
    how = "Nothing is simulated here: every deal and every draw is counted with its chance."
    if last.step is not Step.EXACT:
        how = f"With {room.players} players there are too many deals to count. Simulation stands in."
    conclusion = tag("h2", activity.conclusion(truth))
    return joined(conclusion, _numbers(activity, columns), p(how), _caught(activity, ours, truth))


PANELS = {Step.PREDICTION: prediction, Step.LUCK: luck, Step.COMPUTER: computer, Step.EXACT: answer}


def _numbers(activity: Activity, columns: dict[str, Values]) -> Html:
    head = tag("tr", tag("td"), (tag("th", name, scope="col") for name in columns))
    rows = (
        tag("tr", tag("th", label, scope="row"), (tag("td", _number(one)) for one in values))
        for label, *values in zip(activity.labels, *columns.values(), strict=True)
    )
    return tag("table", head, rows, class_="numbers")


def _number(value: float | None) -> Content:
    if value is None:
        return "?"
    if not isinstance(value, Estimate):
        return tag("b", f"{value:.1%}")
    digits = int(value.high - value.low < 0.05)
    interval = f"{100 * value.low:.{digits}f} to {100 * value.high:.{digits}f}"
    return f"{value:.{digits}%} ", tag("small", interval)


def _caught(activity: Activity, ours: Values, truth: list[float]) -> Html | None:
    known = {label: (own, true) for label, own, true in zip(activity.labels, ours, truth, strict=True)}
    caught = {
        name: own.low <= true <= own.high for name, (own, true) in known.items() if isinstance(own, Estimate)
    }
    if not caught:
        return None
    said = f"Our class caught the answer with {sum(caught.values())} of its {count(len(caught), 'whisker')}."
    if missed := [label for label, hit in caught.items() if not hit]:
        said += (
            f" It missed at {listing(missed)}. Luck does that to 1 whisker in 20; so does a slip in counting."
        )
    return p(said)
