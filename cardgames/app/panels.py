"""The panels beside the table, and the controls under it, as HTML."""

import re
from collections.abc import Iterable
from html import escape

from cardgames.analysis.review import review as reviewed
from cardgames.bot import Decision
from cardgames.display import reasoning
from cardgames.display.cards import tag, with_art
from cardgames.display.narration import Voice, sentence, steps, why_allowed
from cardgames.display.review import review_html
from cardgames.display.scene import is_secret
from cardgames.display.sitting import Sitting
from cardgames.display.table import Table
from cardgames.events import Event
from cardgames.game import State
from cardgames.jacks_twos_eights import Match
from cardgames.old_maid import OldMaid
from cardgames.old_maid.bots import Hider
from cardgames.playing import bot_move

LOG_LENGTH = 60  # The latest moves only, so that a long game is no slower than a short one.


class Story:
    """What has happened up to a state, as one seat saw it or face up."""

    def __init__(self, sitting: Sitting, state: State, seat: int | None, you: int | None) -> None:
        self.sitting, self.state, self.seat = sitting, state, seat
        self.voice = Voice(you, sitting.names)
        self.steps = steps(state.history if sitting.face_up else state.view(seat).history)

    def latest_states(self) -> list[State]:
        """The states after the moves that came into sight together, such as a draw and the lay after it."""
        state, found = self.state, list[State]()
        while state.previous and (not found or is_secret(state, self.seat)):
            found += [state] if found or self.sitting.face_up or not self._unseen(state) else []
            state = state.previous
        return found[::-1]

    def latest_steps(self) -> list[list[Event]]:
        seen = sum(self.sitting.face_up or not self._unseen(state) for state in self.latest_states())
        return self.steps[-seen:] if seen else []

    def told(self, events: Iterable[Event]) -> str:
        return " ".join(sentence(event, self.voice) for event in events)

    @property
    def news(self) -> str:
        return " ".join(map(self.told, self.latest_steps()))

    def last_move(self, reasons: bool, private: bool) -> str:
        """With `private`, a bot tells what it thought, and so what it holds."""
        if not self.latest_steps():
            return panel("The deal", news(_goal(self.sitting)))
        inside = news(self.news)
        if not reasons:
            return panel("Last move", inside)
        state = next(one for one in reversed(self.latest_states()) if private or not self._unseen(one))
        mover, lines = _mover(state), list(filter(None, map(why_allowed, self.latest_steps()[-1])))
        bot = self.sitting.bots[mover]
        decision = self._decision(state) if private or mover == self.seat else None
        if decision:
            lines = (
                [*decision.reasons] if isinstance(self.sitting.game, OldMaid) else [*lines, *decision.reasons]
            )
        elif bot:
            lines.append(f"{self.sitting.names[mover]} is the {bot.name} bot. {bot.about}")
        inside += bullets(lines) + (weighed(decision) if decision else "")
        return panel("Last move", inside)

    def knowledge(self, brief: bool) -> str:
        who = "everyone" if self.seat is None else self.sitting.names[self.seat]
        title = (
            "What you know" if self.seat is not None and self.seat == self.voice.you else f"What {who} knows"
        )
        names, face_up = self.sitting.names, self.sitting.face_up
        return panel(title, reasoning.knowledge(self.state, self.seat, names, face_up=face_up, brief=brief))

    def log(self, links: bool) -> str:
        """Newest first. With `links`, each line leads to its step."""
        lines = []
        for number, events in list(enumerate(self.steps))[: -LOG_LENGTH - 1 : -1]:
            line = tag("b", str(number or "·")) + tag("span", with_cards(self.told(events)))
            lines.append(
                tag("li", tag("button", line, data_action=f"show:{number}", tabindex=-1) if links else line)
            )
        return panel("Log", tag("ol", "".join(lines), tabindex=0, aria_label="Moves, newest first"), "cg-log")

    def _unseen(self, state: State) -> bool:
        assert state.last_move
        return state.last_move.verb in ("keep", "fan") and _mover(state) != self.seat

    def _decision(self, state: State) -> Decision | None:
        """Only a move that the bot would really make gets its reasons: a visitor may have tried another."""
        before, move = state.previous, state.last_move
        assert before and move
        bot = self.sitting.bots[_mover(state)]
        if not bot or bot_move(before, self.sitting.bots) != move:
            return None
        if isinstance(bot, Hider) and move.verb == "fan":
            return Decision(move, (), tuple(bot.explain_fan(before.view(_mover(state)), self.sitting.names)))
        return bot.explain(before.view(before.turn), move, self.sitting.names)


def board(table: Table, side: str, log: str, tools: str, *, say: str, projector: bool) -> Table:
    side = tag("div", with_art(side), class_="cg-panels", tabindex=0, role="group", aria_label="Reasons")
    html = table["html"] + tag("div", tools, class_="cg-tools")
    html += tag("div", side + ("" if projector else log), class_="cg-side")
    html = tag("div", html, class_="cg-board" + " cg-projector" * projector)
    return Table(
        html=tag("div", html, class_="cg-room"),
        step=table["step"],
        status=table["status"],
        say=say or table["say"],
    )


def weighed(decision: Decision) -> str:
    """A bot's options, unless it treats them all alike, which its reasons have said already."""
    alike = len({(option.weight, option.wins) for option in decision.options}) < 2
    return (
        ""
        if alike and all(option.wins is None for option in decision.options)
        else reasoning.options(decision)
    )


def review(sitting: Sitting, seat: int | None) -> str:
    found = reviewed(sitting.state.record, seat or 0)
    return panel("Review", review_html(found, sitting.names, buttons=True), "cg-asked cg-review")


def heading(sitting: Sitting) -> str:
    round_ = f"Round {len(sitting.match.rounds) + 1}" if sitting.match else ""
    return tag("h1", escape(sitting.title or sitting.game.title) + " " + tag("small", round_))


def panel(title: str, inside: str, kind: str = "") -> str:
    return tag("section", tag("h2", escape(title)) + inside, class_=kind or None) if inside else ""


def news(text: str) -> str:
    return tag("p", with_cards(text), class_="cg-news")


def with_cards(text: str) -> str:
    """Text as HTML, in which each card that it names looks like one."""

    def named(card: re.Match[str]) -> str:
        return tag("span", card[0], class_=f"cg-named cg-{'red' if card[0][-1] in '♦♥' else 'black'}")

    return re.sub(r"\b(10|[2-9AJQK])[♣♦♥♠]", named, escape(text))


def bullets(lines: Iterable[str]) -> str:
    items = "".join(tag("li", with_cards(line)) for line in lines)
    return tag("ul", items) if items else ""


def tool(label: str, action: str, enabled: bool = True, on: bool | None = None, **more: object) -> str:
    pressed = None if on is None else str(on).lower()
    return tag(
        "button",
        label,
        class_="cg-tool",
        data_action=action,
        disabled=not enabled,
        aria_pressed=pressed,
        **more,
    )


def reveal(shown: bool) -> str:
    return "" if shown else tool("Reveal the reasons and the odds", "panel:answers", data_primary=True)


def clock(milliseconds: float, action: str, name: object, kind: str = "") -> str:
    """Sends an action after a time. It runs on through redraws for as long as its name stays the same."""
    return tag(
        "div", class_=f"cg-clock {kind}", data_after=int(milliseconds), data_then=action, data_clock=name
    )


def score_sheet(match: Match | None, names: tuple[str, ...]) -> str:
    if not match:
        return ""

    def row(title: object, cells: Iterable[object], cell: str = "td") -> str:
        return tag("tr", "".join([tag("th", str(title)), *(tag(cell, escape(str(one))) for one in cells)]))

    rounds = "".join(row(number, points) for number, points in enumerate(match.scores, 1))
    sheet = (
        tag("thead", row("Round", names, "th"))
        + tag("tbody", rounds)
        + tag("tfoot", row("Total", match.totals))
    )
    return panel(f"Score: whoever reaches {match.to} loses", tag("table", sheet, class_="cg-scores"))


def _mover(state: State) -> int:
    return int(next(vars(event)["seat"] for event in reversed(state.history) if event.is_move))


def _goal(sitting: Sitting) -> str:
    game = sitting.game
    if not isinstance(game, OldMaid):
        return type(game).__doc__ or ""
    odd = "the joker" if game.ranks == 13 else "the only queen" if game.maids == 1 else "a queen"
    fate = "wins" if game.reverse else "loses"
    return f"Take a card from your neighbor and lay your pairs. Whoever is left with {odd} {fate}."
