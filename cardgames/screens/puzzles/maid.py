"""Judge a chance in Old Maid: who has her? The deck is small, so every layout can be counted."""

from cardgames.display.html import Content
from cardgames.display.look import look_of
from cardgames.display.narration import narrate
from cardgames.display.reasoning import by_counting
from cardgames.display.table import table
from cardgames.display.voice import Voice
from cardgames.engine.chance import Die
from cardgames.engine.events import Dealt, Event
from cardgames.engine.words import LETTERS
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.beliefs.update import by_hand_size
from cardgames.old_maid.rules import OldMaid, OldMaidState
from cardgames.screens.puzzles.puzzle import ChancePuzzle, one_of

MOST_EVENTS = 6  # The whole story must fit on a phone.


class WhoHasHer(ChancePuzzle):
    kind, css = "table", look_of(OldMaid).css
    lesson, shortcut = 8, "Going by the sizes of the hands"

    def __init__(self, state: OldMaidState, seat: int) -> None:
        self.state, self.seat, self.view = state, seat, state.view(0)
        self.believed, self.look = beliefs(self.view), look_of(state.game)
        self.question = f"What is the chance that {LETTERS[seat]} has the maid?"
        self.truth = self.believed.maid[seat]
        self.obvious = by_hand_size(self.view, state.game.maid_cards[0])[seat]

    def scene(self) -> Content:
        return table(self.state, playing=False, bare=True)["html"]

    def facts(self) -> list[str]:
        highest = self.state.game.ranks
        story = [self.look.sentence(event, Voice(0)) for event in _story(self.state)]
        deck = f"The deck is ace to {highest} in each suit, and the maid, who never pairs."
        return [f"{deck} Every draw is blind.", " ".join(story)]

    def working(self, topic: str) -> Content:
        steps = self.look.working(self.view, LETTERS, topic or str(self.seat))
        return by_counting(self.believed.deductions()), steps

    def told(self, move: int) -> str:
        return " ".join(dict(enumerate(narrate(self.view))).get(move, ()))


def after_the_deal(roll: Die) -> WhoHasHer | None:
    return _after(0, roll)


def after_some_draws(roll: Die) -> WhoHasHer | None:
    """A certainty is always a surprise, so the search would find little else."""
    puzzle = _after(one_of((1, 2, 3), roll), roll)
    return puzzle if puzzle and 0 < puzzle.answer < 100 else None


def _after(draws: int, roll: Die) -> WhoHasHer | None:
    players = one_of((3, 3, 4), roll)
    game = OldMaid(players, ranks=one_of((3, 4, 5), roll), first=one_of(range(players), roll))
    state = game.deal(int(roll() * 10**9))
    while state.draws < draws and not state.over:
        state = state.play(one_of(state.moves(), roll))
    was_seen = any(game.maid_cards[0] in moment.hands[0] for moment in state.record.states)
    if was_seen or not all(state.hands) or len(_story(state)) > MOST_EVENTS:
        return None
    puzzle = WhoHasHer(state, one_of(range(1, players), roll))
    return puzzle if puzzle.believed.exact else None


def _story(state: OldMaidState) -> list[Event]:
    return [event for event in state.view(0).history if not isinstance(event, Dealt)]
