"""How a chance comes about: 1,000 games like this one, of which those that do not fit what was seen fade.

A topic is "next", or a seat with "picture" or "table" and a draw: "1", "1,table", "1,picture,0" for the deal.
An "s" after the seat follows the queen of spades.
"""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from cardgames.display.html import Content, Html, grid, tag
from cardgames.display.package_files import css_of
from cardgames.display.reasoning import percent
from cardgames.display.working import Opener, chance, move_link, shares
from cardgames.engine.cards import Card
from cardgames.engine.words import count, quoted
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.beliefs.evidence import draws_in
from cardgames.old_maid.beliefs.update import last_draw, the_deal, view_after
from cardgames.old_maid.events import Took
from cardgames.old_maid.look import causes
from cardgames.old_maid.look.sums import GAMES, Line, Sums, rounded, sums, written
from cardgames.old_maid.rules import OldMaidView
from cardgames.old_maid.wording import called, the_maid

NEXT_DRAW = "next"
ACROSS = 50  # dots in a row
# It comes with the working, so that each still picture of a table need not carry it.
STYLE = tag("style", Html(css_of("old_maid/look/working.css")))


def working(view: OldMaidView, names: Sequence[str], topic: str, opens: Opener = chance) -> Html:
    if topic == NEXT_DRAW:
        return _next_draw(view, names, opens)
    found = re.fullmatch(r"([0-9])(s?)(?:,(picture|table)(?:,([0-9]{1,6}))?)?", topic)
    if not found or int(found[1]) >= view.game.players or len(found[2]) >= view.game.maids:
        raise ValueError(f"There is no working for {quoted(topic)}.")
    maid, number = view.game.maid_cards[len(found[2])], None if found[4] is None else int(found[4])
    return Working(view, names, int(found[1]), maid, found[3] or "picture", number, opens).html()


class Working:
    """One draw, or the deal, which is number 0. With no number, it keeps up with the game."""

    def __init__(
        self,
        view: OldMaidView,
        names: Sequence[str],
        seat: int,
        maid: Card,
        form: str,
        number: int | None,
        opens: Opener,
    ) -> None:
        self.opens, draws = opens, list(draws_in(view.history))
        self.names, self.seat, self.maid, self.form, self.last = names, seat, maid, form, len(draws)
        self.number = self.last if number is None else min(number, self.last)
        self.draw = draws[self.number - 1] if self.number else None
        self.view = view_after(view, self.number)
        self.believed = beliefs(self.view)
        if self.draw:
            earlier = view_after(self.view, self.number - 1)
            self.update = last_draw(beliefs(earlier), self.believed, self.draw, maid, names)
            self.cause = causes.of_a_draw(self.update.cases, self.draw, earlier, maid, names)
        else:
            self.update = the_deal(self.believed, maid, names)
            self.cause = causes.of_the_deal(self.update.cases, self.view, maid, names)
        self.sums = sums(self.update.cases, self.draw, view.game)

    def html(self) -> Html:
        moves = [event for event in self.view.history if event.is_move]
        line = max((number for number, move in enumerate(moves, 1) if isinstance(move, Took)), default=0)
        title = move_link(f"Draw {self.number}" if self.draw else "The deal", line)
        if self.form == "picture":
            middle = [aside(self.split()), _picture(self.sums)]
        else:
            fits = causes.of_the_fits(self.update.cases, self.draw, self.view, self.maid, self.names)
            middle = [_table(self.sums), aside(" ".join(fits))]
        inside = tag("p", self.cause, class_="cg-cause"), middle, self.results(), self.either_maid()
        return sheet([tag("b", title, ": "), self.update.seen], self.update.exact, inside, self.buttons())

    def split(self) -> str:
        """Where the numbers of games come from."""
        start, lines, names = f"Share out {GAMES:,} games like this one", self.sums.lines, self.names
        if not self.draw:
            if len(lines) == 1:
                return f"In all {GAMES:,} games like this one, she is in the same hand."
            sizes = {names[line.case.has]: self.view.hand_sizes[line.case.has] for line in lines}
            each = ", ".join(f"{name} {size}" for name, size in sizes.items())
            return (
                f"{start} by the {sum(sizes.values())} hidden cards ({each}), rounding so that they add up. "
                "Fit compares how often such a deal leaves no pair. The best counts as 100%."
            )
        took, earlier = self.draw.took, f"draw {self.number - 1}" if self.number > 1 else "the deal"
        start += f" by the chances after {earlier}."
        moved = next((line.games for line in lines if line.case.had != line.case.has), None)
        fit = "Fit is how often the draw then goes just as this one did."
        if any(line.left % 1 for line in lines):
            fit += " Parts of games are averages."
        if moved is None:
            return f"{start} {fit}"
        had = sum(line.games for line in lines if line.case.had == took.giver)
        return (
            f"{start} {names[took.giver]} has her in {written(had)}, among {count(took.fan_size, 'card')}, "
            f"so she is taken in {written(had)} ÷ {took.fan_size} {_is(moved * took.fan_size == had)} "
            f"{written(moved)}. {fit}"
        )

    def results(self) -> Html:
        """Each seat's share of the games that fit."""
        found, scale, items, whole = self.sums, 1 if self.form == "picture" else 10, [], 0
        for seat, name in enumerate(self.names[: self.view.game.players]):
            parts = [written(left / scale) for left in found.left_with(seat)]
            if parts or seat == self.seat:
                top = f"({' + '.join(parts)})" if len(parts) > 1 else parts[0] if parts else "0"
                now = self.believed.holds(seat, self.maid)
                whole += round(100 * now)
                exactly = 100 * sum(found.left_with(seat)) == round(100 * now) * found.left
                sum_ = f" {top} ÷ {written(found.left / scale)} {_is(exactly)} "
                label = tag("b", name), sum_, tag("b", percent(now))
                topic = self.topic(seat=seat)
                items.append(self.opens(label, topic, aria_current="true" if seat == self.seat else None))
        rounding = None if whole == 100 else tag("small", f"Rounding makes it {whole}% in all.")
        return tag("p", items, rounding, class_="cg-results")

    def either_maid(self) -> Html | None:
        """With two maids, the last step: from the one that was followed to at least one."""
        maids, believed, name = self.view.game.maid_cards, self.believed, self.names[self.seat]
        if len(maids) == 1:
            return None
        (other,) = set(maids) - {self.maid}
        this, that = (round(100 * believed.holds(self.seat, maid)) for maid in (self.maid, other))
        either = round(100 * believed.maid[self.seat])
        both = max(0, this + that - either)
        that = either + both - this
        return aside(
            self.opens(
                f"For {other.label}, {name} gets {that}%", self.topic(maid=other), data_key="working-maid"
            ),
            f". {name} has both in {both}%, which must not count twice. ",
            tag("b", f"At least one maid: {this}% + {that}% − {both}% = {either}%."),
        )

    def buttons(self) -> Iterable[Html]:
        number, other = self.number, "table" if self.form == "picture" else "picture"
        if number > 1:
            yield self.opens("The deal", self.topic(number=0), data_key="working-deal")
        if number:
            earlier = f"← Draw {number - 1}" if number > 1 else "← The deal"
            yield self.opens(earlier, self.topic(number=number - 1), data_key="working-earlier")
        if number < self.last:
            yield self.opens(f"Draw {number + 1} →", self.topic(number=number + 1), data_key="working-later")
        if number + 1 < self.last:
            yield self.opens("Now", self.topic(number=self.last), data_key="working-now")
        label = "Show the numbers" if other == "table" else "Show the picture"
        yield self.opens(label, self.topic(form=other), class_="cg-form", data_key="working-form")

    def topic(
        self, seat: int | None = None, maid: Card | None = None, form: str = "", number: int | None = None
    ) -> str:
        seat, number = self.seat if seat is None else seat, self.number if number is None else number
        start = f"{_about(seat, maid or self.maid, self.view)},{form or self.form}"
        return start if number == self.last else f"{start},{number}"


def _about(seat: int, maid: Card, view: OldMaidView) -> str:
    return str(seat) if maid == view.game.maid_cards[0] else f"{seat}s"


def _next_draw(view: OldMaidView, names: Sequence[str], opens: Opener) -> Html:
    title = tag("b", "The next draw: ")
    if view.giver is None or view.turn is None:
        return sheet([title, "The game is over, so there is none."], True, None, ())
    cards, giver, drawer = view.hand_sizes[view.giver], names[view.giver], names[view.turn]
    believed, maids, her = beliefs(view), view.game.maid_cards, the_maid(view)
    each = [believed.holds(view.giver, maid) for maid in maids]
    held = shares(each, round(GAMES * sum(each)))
    taken = rounded(sum(held) / cards, 1)
    rows = [
        [
            f"{giver} has {called(maid, view)}",
            str(games),
            _dots(games, games / cards),
        ]
        for maid, games in zip(maids, held, strict=True)
    ]
    if len(maids) == 1:
        rows.append([f"{giver} does not", written(GAMES - held[0]), _dots(GAMES - held[0], 0)])
    top = f"({held[0]} + {held[1]})" if len(maids) > 1 else written(held[0])
    cause = f"If {giver} has {her}, the draw takes her 1 time in {cards}."
    if not any(each):
        cause = f"{giver} has no maid, so this draw cannot take one."
    inside = (
        tag("p", cause, class_="cg-cause"),
        aside(f"Of {GAMES:,} games like this one, those in which {drawer} takes {her} are big dots."),
        grid(["Case", "Games", "One dot, one game"], rows, class_="cg-games"),
        tag(
            "p",
            f"{top} ÷ {cards} {_is(taken * cards == sum(held))} {written(taken)} games, "
            f"and {written(taken)} ÷ {GAMES:,} {_is(taken % 10 == 0)} ",
            tag("b", percent(believed.next_maid)),
        ),
    )
    why = (
        opens(f"← Does {giver} have {called(maid, view)}?", _about(view.giver, maid, view)) for maid in maids
    )
    taking = f"one of {giver}'s {cards} cards" if cards > 1 else f"{giver}'s last card"
    return sheet([title, f"{drawer} takes {taking}."], believed.exact, inside, why)


def _picture(found: Sums) -> Html:
    rows = [
        [
            line.case.words,
            written(line.games),
            _dots(line.games, line.left),
            f"{written(line.fit)}%",
            written(line.left),
        ]
        for line in found.lines
    ]
    titles = ["Case", "Games", "Small dots do not fit", "× Fit", "= Left"]
    return grid(titles, rows, ["In all", f"{GAMES:,}", "", "", written(found.left)], class_="cg-games")


def _table(found: Sums) -> Html:
    afters = shares([float(line.left) for line in found.lines], 1000)
    rows = [
        [
            line.case.words,
            f"{written(line.games / 10)}%",
            _fit(line),
            f"{written(line.left / 10)}%",
            f"{after / 10:g}%",
        ]
        for line, after in zip(found.lines, afters, strict=True)
    ]
    in_all = f"{written(found.left / 10)}%"
    titles = [
        "Case",
        "Before",
        "Fit: chance of what we saw",
        "Before × fit",
        f"After (÷\N{NO-BREAK SPACE}{in_all})",
    ]
    return grid(titles, rows, ["In all", "100%", "", in_all, "100%"], class_="cg-bayes")


def _fit(line: Line) -> Content:
    factors = [f"1/{line.picked_from}"] * (line.picked_from > 1) + [f"{written(line.faces)}%"] * (
        line.faces != 100
    )
    exactly = line.fit * line.picked_from * 100 == line.cards * line.faces
    steps = " × ".join([f"{written(line.cards)}%", *factors])
    return [tag("small", f"{steps} {_is(exactly)} ") if factors else None, f"{written(line.fit)}%"]


def _dots(games: float | Decimal, left: float | Decimal) -> Html:
    """A dotted line for each row of dots, so that a thousand of them take two shapes."""

    def dotted(dots: int, kind: str | None) -> Html:
        rows = (min(ACROSS, dots - start) for start in range(0, dots, ACROSS))
        return tag(
            "path", d="".join(f"M.5 {y}.5h{across - 0.5}" for y, across in enumerate(rows)), class_=kind
        )

    all_, kept = int(rounded(games, 0)), int(rounded(left, 0))
    box = f"0 0 {ACROSS} {max(1, -(-all_ // ACROSS))}"
    return tag("svg", dotted(all_, "cg-faded"), dotted(kept, None), viewBox=box, aria_hidden="true")


def sheet(title: Content, exact: bool, inside: Content, buttons: Iterable[Html]) -> Html:
    rough = (
        None
        if exact
        else tag("small", "(approximate)", title="There are too many layouts to count them all.")
    )
    steps = tag("p", buttons, class_="cg-steps")
    return tag("div", tag("p", title, " ", rough), inside, steps, STYLE, class_="cg-maid-working")


def aside(*text: Content) -> Html:
    return tag("p", text, class_="cg-aside")


def _is(exactly: bool) -> str:
    return "=" if exactly else "≈"
