"""Playing: people and bots at one table, in the app or in a notebook."""

from dataclasses import dataclass, replace
from math import inf

from cardgames.display import reasoning
from cardgames.display.choices import button
from cardgames.display.hints import hint
from cardgames.display.html import Content, Html, joined
from cardgames.display.screen import Drawing
from cardgames.display.table import table
from cardgames.display.voice import Voice
from cardgames.engine.bot import Decision
from cardgames.engine.chance import die
from cardgames.engine.game import State
from cardgames.engine.moves import Move
from cardgames.engine.words import count
from cardgames.table import links, panels
from cardgames.table.commentary import Commentary
from cardgames.table.controller import TableController
from cardgames.table.panels import panel, tool
from cardgames.table.seated_game import SeatedGame, new_match
from cardgames.table.turns import mover, ready, run_bots

REMEMBERED_GAMES = 20  # for a bot that learns
BOT_PAUSE = 1300  # milliseconds between moves, when the bots move by themselves


@dataclass
class Playing(TableController):
    stepping = False

    holder: int | None = None  # the person who has the device; nobody while it is passed on
    note: str = ""
    every_moment: bool = False  # Face up, it also stops at the moments that are otherwise secret.

    def __post_init__(self) -> None:
        people, state = self.seated.people, self.seated.state
        self.holder = people[0] if len(people) == 1 else None
        self.move_to(self.after_the_bots() if self.mid_turn(state) else state)

    @property
    def to_move(self) -> bool:
        return self.holder is not None and self.holder == self.seated.state.turn

    @property
    def waits_for(self) -> int | None:
        """The person whose turn it is, if they do not have the device yet."""
        turn = self.seated.state.turn
        return turn if turn in self.seated.people and turn != self.holder else None

    @property
    def sees_secrets(self) -> bool:
        return self.every_moment and self.seated.face_up

    @property
    def advice(self) -> Decision | None:
        """The hint, if it was asked for."""
        asked = self.panel == "hint" and self.to_move
        return hint(self.seated.state.view(self.holder), self.seated.names) if asked else None

    def mid_turn(self, state: State) -> bool:
        """Whether somebody else's turn has a further step, which the holder may not find out."""
        return state.is_secret_from(self.holder) and not (state.was_arranged or self.sees_secrets)

    def after_the_bots(self) -> State:
        return run_bots(self.seated.state, self.seated.bots, self.holder, self.sees_secrets)

    def move_to(self, state: State) -> None:
        super().move_to(ready(state, self.seated.bots))
        self.note = ""

    def play(self, move: str) -> None:
        state = self.seated.state
        seat = state.arranger if Move(move).verb == "fan" else state.turn
        if self.holder is not None and seat == self.holder:
            self.move_to(state.play(move))

    def act(self, action: str, detail: str = "") -> None:
        seated, state = self.seated, self.seated.state
        match action:
            case "move":
                self.play(detail)
            case "next" if self.waits_for is not None:
                self.holder, self.panel = self.waits_for if self.holder is None else None, ""
            case "next":
                self.move_to(self.after_the_bots())
            case "timeout" if self.to_move:
                moves = state.moves()
                self.play(moves[int(len(moves) * die(state.seed, "timer", len(seated.states))())])
                self.note = "Time ran out, so a card was taken at random."
            case "back" | "undo" if earlier := self.earlier(own_move=action == "undo"):
                self.move_to(earlier)
                self.auto = self.auto and action == "undo"
            case "face-up":
                self.change(face_up=not seated.face_up)
            case "again" if state.over:
                self.deal_again()
            case "goto":
                shown = self.to_step_through(int(detail or len(seated.states) - 1))
                self.leaving = links.path(shown, stepping=True)
            case "new":
                self.leaving = "/"
            case _:
                super().act(action, detail)

    def to_step_through(self, step: int) -> SeatedGame:
        """It is seen by whoever has the device, and while that is passed on, by a spectator."""
        return replace(self.seated, step=step, seat=self.holder)

    def is_playing(self, other: SeatedGame) -> bool:
        """Whether that is the very deal which is still being played here."""
        return not self.seated.state.over and other.states[0] == self.seated.states[0]

    def earlier(self, own_move: bool) -> State | None:
        """The step before this one, or before the holder's last move if only bots have moved since."""
        states = self.seated.states
        for before, after in zip(states[-2::-1], states[::-1], strict=False):
            if mover(after) == self.holder:
                return before
            if own_move and mover(after) in self.seated.people:
                return None
            unseen = after.was_arranged and (before.turn in self.seated.people or not self.sees_secrets)
            if not (own_move or unseen or self.mid_turn(before)):
                return before
        return None

    def deal_again(self) -> None:
        seated, match = self.seated, self.seated.scored
        if match and match.over:
            match = new_match(match.game, match.to)
        earlier = (*seated.earlier, seated.state.record)[-REMEMBERED_GAMES:]
        self.change(state=(match or seated.game).deal(), match=match, earlier=earlier, face_up=False)
        self.__post_init__()

    def draw(self, patience: float = inf) -> Drawing:
        seated, state, seat = self.seated, self.seated.state, self.holder
        commentary, advice = Commentary(seated, state, seat, you=seat), self.advice
        prompt, buttons = self.tray()
        if advice:  # On a phone, the panel with the rest is below the screen.
            prompt = advice.reasons[0]
        felt = table(
            state,
            seat,
            face_up=seated.face_up,
            next_button=state.turn is not None and state.turn not in seated.people,
            names=seated.names,
            notes=self.notes,
            bars=reasoning.bars(state.view(seat)) if self.odds_shown else None,
            hint=advice.move if advice and advice.options else None,
            prompt=prompt,
            buttons=buttons,
            in_match=bool(seated.match),
        )
        asked = panels.review(seated, seat) if self.panel == "review" and state.over else None
        if advice:
            asked = panel("Hint", [panels.bullets(advice.reasons), reasoning.options(advice)], "cg-asked")
        private = seated.face_up or state.over
        told = commentary.panels(self.projector, "" if asked else self.revealed, private, patience)
        scores = panels.score_sheet(seated.scored, seated.names)
        side = (
            self.ending(),
            panel("Timer", self.note),
            asked,
            [scores, told] if state.over else [told, scores],
        )
        news = commentary.news
        say = " ".join(
            filter(None, advice.reasons if advice else [self.note, news, prompt or felt["status"]])
        )
        log = None if self.projector else commentary.log(links=False)
        board = panels.board(seated, Html(felt["html"]), side, log, self.tools(), news, say)
        return replace(board, poll=panels.SOON) if commentary.unfinished else board

    def tray(self) -> tuple[str, Html]:
        """What the table says and offers, where that is more than a move."""
        seated = self.seated
        if seated.state.over:
            match = seated.scored
            again = "Next round" if match and not match.over else "Play again"
            won = Voice(self.holder, seated.names).all_do(seated.state.winners, "win")
            return f"{won} this round." if match else "", joined(
                button(again, "cg-main", data_action="again", data_wait=True),
                button("Review", data_action="panel:review", data_slow="Reviewing…"),
            )
        if self.to_move and seated.timer:
            return f"Your turn: take a card within {count(seated.timer, 'second')}.", Html()
        if self.waits_for is None:
            return "", Html()
        name = seated.names[self.waits_for]
        if self.holder is not None:
            return f"{name} is next.", button("Hide my cards", "cg-main", data_next=True)
        show = button(f"I am {name}: show my cards", "cg-main", data_next=True, data_wait=True)
        return f"Pass the device to {name}.", show

    def ending(self) -> Html | None:
        seated, match = self.seated, self.seated.scored
        if not seated.state.over or (match and not match.over):
            return None
        voice, result = Voice(self.holder, seated.names), match or seated.state
        lines = []
        if match:
            won = f"{voice.all_do(match.winners, 'win')} the match. " if match.winners else ""
            lines.append(f"{won}{voice.all_do(match.losers, 'lose')}, with {max(match.totals)} points.")
        if seated.forfeit and result.losers:
            lines.append(f"{voice.all_do(result.losers, 'pay')} the forfeit: {seated.forfeit}")
        return panel("The result", map(panels.news, lines), "cg-asked")

    def tools(self) -> Content:
        seated, state = self.seated, self.seated.state
        tools = [
            tool("Back", "back", self.earlier(own_move=False) is not None),
            tool("Undo my move", "undo", self.earlier(own_move=True) is not None, data_once=True),
            tool("Hint", "panel:hint", self.to_move, on=self.panel == "hint"),
            tool("Cards face up", "face-up", on=seated.face_up),
            tool("Auto bots", "auto", any(seated.bots), on=self.auto, title="Bots move without a click"),
            *([] if self.projector else [tool("Step through", "goto")]),
            tool("New game", "new"),
        ]
        moment = f"{len(seated.match.rounds) if seated.match else 0} {state.view(self.holder).step}"
        if self.to_move and seated.timer:
            tools.append(panels.clock(1000 * seated.timer, "timeout", f"timer {moment}", "cg-timer"))
        elif self.auto and state.turn is not None and seated.bots[state.turn]:
            tools.append(panels.clock(BOT_PAUSE, "next", moment))
        return tools
