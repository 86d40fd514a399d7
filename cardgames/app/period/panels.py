"""What stands beside the chart at each step."""

from html import escape

from cardgames.analysis.estimate import Estimate
from cardgames.app.period.screen import button, number_box, p, row
from cardgames.classroom import chart
from cardgames.classroom.layers import Step, layers
from cardgames.classroom.rooms import Room
from cardgames.classroom.topics import COMPUTER_GAMES, Topic, Values
from cardgames.display.cards import tag
from cardgames.engine.words import count, listing


def prediction(room: Room, topic: Topic) -> str:
    voted = topic.predicted(room.poll(room.lesson) or [0] * len(room.asked.choices))
    boxes = ""
    for label, vote, own in zip(topic.labels, voted, room.note("guess") or [None] * len(voted), strict=True):
        typed, hint = "" if own is None else f"{100 * own:g}", "?" if vote is None else f"{100 * vote:.0f}"
        entry = number_box(label, typed, placeholder=hint, inputmode="decimal")
        inside = tag("span", label) + tag("span", entry + " %")
        boxes += tag(
            "label", inside, data_changes="guess", id=f"guess-{room.lesson}-{label.replace(' ', '-')}"
        )
    return (
        tag("h2", "What do we expect?")
        + p(topic.from_votes if any(voted) else "Nobody has voted, so ask the class for its numbers.")
        + tag("div", boxes, class_="guesses")
        + p("Type over any number that the class wants to change.", "hint")
    )


def luck(room: Room, topic: Topic) -> str:
    verdict = topic.test(room.games)
    if not verdict:
        return tag("h2", "Could it be just luck?") + p(topic.needs) + row(button("Enter games", "side:games"))
    found, tested, enough = (p(escape(sentence)) for sentence in verdict.sentences())
    return tag("h2", verdict.headline) + found + chart.pretend_classes(verdict) + tested + enough


def computer(room: Room, topic: Topic) -> str:
    values = topic.simulated(room.note("seed") or 0)
    return (
        tag("h2", f"The computer plays {COMPUTER_GAMES:,} games")
        + _numbers(topic, {"Our class": topic.observed(room.games), f"{COMPUTER_GAMES:,} games": values})
        + p("A whisker shows where the true answer is likely to be. More games make it shorter.")
        + row(button(f"Play another {COMPUTER_GAMES:,}", "again"))
    )


def answer(room: Room, topic: Topic) -> str:
    last, ours = layers(room, topic)[-1], topic.observed(room.games)
    columns = {"Our class": ours, "Exact" if last.step is Step.EXACT else last.step.title: last.values}
    truth = [float(value or 0) for value in last.values]
    how = "Nothing is simulated here: every deal and every draw is counted with its chance."
    if last.step is not Step.EXACT:
        how = f"With {room.players} players there are too many deals to count. Simulation stands in."
    return (
        tag("h2", topic.conclusion(truth)) + _numbers(topic, columns) + p(how) + _caught(topic, ours, truth)
    )


PANELS = {Step.PREDICTION: prediction, Step.LUCK: luck, Step.COMPUTER: computer, Step.EXACT: answer}


def _numbers(topic: Topic, columns: dict[str, Values]) -> str:
    rows = tag("tr", tag("td") + "".join(tag("th", name, scope="col") for name in columns))
    for label, *values in zip(topic.labels, *columns.values(), strict=True):
        rows += tag("tr", tag("th", label, scope="row") + "".join(tag("td", _number(one)) for one in values))
    return tag("table", rows, class_="numbers")


def _number(value: float | None) -> str:
    if value is None:
        return "?"
    if not isinstance(value, Estimate):
        return f"<b>{value:.1%}</b>"
    digits = int(value.high - value.low < 0.05)
    return f"{value:.{digits}%} <small>{100 * value.low:.{digits}f} to {100 * value.high:.{digits}f}</small>"


def _caught(topic: Topic, ours: Values, truth: list[float]) -> str:
    known = {label: (own, true) for label, own, true in zip(topic.labels, ours, truth, strict=True)}
    caught = {
        name: own.low <= true <= own.high for name, (own, true) in known.items() if isinstance(own, Estimate)
    }
    if not caught:
        return ""
    said = f"Our class caught the answer with {sum(caught.values())} of its {count(len(caught), 'whisker')}."
    if missed := [label for label, hit in caught.items() if not hit]:
        said += (
            f" It missed at {listing(missed)}. Luck does that to 1 whisker in 20; so does a slip in counting."
        )
    return p(said)
