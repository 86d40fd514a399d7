"""The bots of Old Maid: drawers with and without a habit, and holders who make use of one."""

from collections.abc import Iterable, Sequence
from typing import SupportsFloat

from cardgames.engine import checks
from cardgames.engine.bot import RandomBot
from cardgames.engine.cards import Hand
from cardgames.engine.chance import die, shuffled, some_seed
from cardgames.engine.game import Record, View
from cardgames.engine.moves import Move
from cardgames.engine.words import LETTERS, count, quoted
from cardgames.old_maid.events import Took
from cardgames.old_maid.habits import HABITS, Tendency, favorites
from cardgames.old_maid.rules import OldMaid, OldMaidView
from cardgames.old_maid.wording import in_words, maids_in_hand, the_maid

# Standard deviations. With five habits to try, luck alone gets this far about 1 time in 20.
CLEAR_HABIT = 2.4


class RandomDrawer(RandomBot):
    about = "Takes any card of the fan, each as likely as the next."

    def reasons(self, view: OldMaidView, move: Move, player: str, names: Sequence[str]) -> list[str]:
        assert view.giver is not None
        giver, cards = names[view.giver], view.hand_sizes[view.giver]
        if cards == 1:
            return [f"{giver} holds only one card, so {player} has no choice.", *_prospects(view, player)]
        no_matter = (
            f"{giver}'s {cards} cards look alike, and in a shuffled fan no choice is better than another."
        )
        return [no_matter, self.why_place(view, move, player), *_prospects(view, player)]

    def why_place(self, view: OldMaidView, move: Move, player: str) -> str:
        return f"{player} picks at random: 1 chance in {len(view.moves())} for each."


class Middle(RandomDrawer):
    name = "middle"
    about = "Half of the time takes the middle of the fan, and otherwise any card."

    def __init__(self, strength: float = 0.5) -> None:
        """`strength` is the share of draws that follow the habit. The others go to any card."""
        if not isinstance(strength, SupportsFloat) or not 0 <= float(strength) <= 1:
            raise ValueError(f"strength must be a number from 0 to 1, not {quoted(strength)}.")
        self.strength = float(strength)

    def weights(self, view: View) -> dict[Move, float]:
        moves = view.moves()
        liked = favorites(self.name, len(moves))
        by_habit, by_chance = self.strength / len(liked), (1 - self.strength) / len(moves)
        return {move: by_chance + by_habit * (move.number in liked) for move in moves}

    def why_place(self, view: OldMaidView, move: Move, player: str) -> str:
        weights = self.weights(view)
        if len(set(weights.values())) == 1:
            return super().why_place(view, move, player)
        likes = f"{player} likes {HABITS[self.name]}"
        return (
            f"{likes}, so the chance of card {move.number} of {len(weights)} was {in_words(weights[move])}."
        )


class Edge(Middle):
    name = "edge"
    about = "Half of the time takes the first card of the fan, and otherwise any card."


class Hider(RandomDrawer):
    """It gives the maid away if it can. When the maid wins, it keeps her out of harm's way instead."""

    name = "hider"
    about = "Draws at random, and arranges its fan against a player who likes the middle."

    def __init__(self, against: str = "middle") -> None:
        self.against = checks.one_of("habit", against, HABITS)

    def habit(self, view: OldMaidView) -> str | None:
        """The habit that it expects of the player who is about to draw from it."""
        return self.against

    def why_habit(self, view: OldMaidView, player: str, drawer: str) -> list[str]:
        return [f"{player} expects {drawer} to go for {HABITS[self.against]}."]

    def arrange(self, view: OldMaidView, seed: int | None = None) -> Hand | None:
        """The giver's fan from first to last, or None to leave it shuffled."""
        places = self._best_places(view)
        if not places:
            return None
        roll, maids = die(some_seed(seed), "arrange"), view.game.maid_cards
        best_first = sorted(range(1, len(view.hand) + 1), key=lambda place: (place not in places, roll()))
        maids_first = sorted(shuffled(view.hand, roll), key=lambda card: card not in maids)
        return tuple(card for _, card in sorted(zip(best_first, maids_first, strict=True)))

    def explain_fan(self, view: OldMaidView, names: Sequence[str] = LETTERS) -> tuple[str, ...]:
        """Why it arranges its fan, or does not. This is as secret as its hand."""
        places = self._best_places(view)
        assert view.seat is not None and view.turn is not None
        player, drawer = names[view.seat], names[view.turn]
        if not _can_hide(view):
            holds = "no other card to hide a maid among" if maids_in_hand(view) else "no maid"
            return (f"{player} has {holds}, and leaves the fan shuffled.",)
        reasons = self.why_habit(view, player, drawer)
        if not places:
            return (*reasons, f"No place in this fan is better than another, so {player} leaves it shuffled.")
        where = "elsewhere, since the maid wins" if view.game.reverse else "there"
        return (*reasons, f"So {player} puts {the_maid(view)} {where}.")

    def _best_places(self, view: OldMaidView) -> set[int]:
        """Where the maid should go. Empty if it makes no difference."""
        if not isinstance(view, OldMaidView) or view.giver is None or view.seat != view.giver:
            raise ValueError("Only the giver arranges a fan: pass state.view(state.giver).")
        habit = self.habit(view) if _can_hide(view) else None
        liked = favorites(habit, len(view.hand)) if habit else set()
        others = set(range(1, len(view.hand) + 1)) - liked
        return set() if not liked or not others else others if view.game.reverse else liked


class Learner(Hider):
    """Made from earlier games in which everyone had the same seat. It also counts the game in hand."""

    name = "learner"
    about = "Draws at random, counts which places each player takes, and arranges its fan against that habit."

    def __init__(self, records: Iterable[Record] = ()) -> None:
        records = list(records) if isinstance(records, Iterable) else [records]
        for record in records:
            if not isinstance(record, Record) or not isinstance(record.game, OldMaid):
                raise ValueError(f"A learner is made from records of Old Maid, not from {quoted(record)}.")
        events = (event for record in records for event in record.states[-1].view(None).history)
        self.earlier = tuple(event for event in events if isinstance(event, Took))

    def tendency(self, view: OldMaidView) -> Tendency | None:
        """The drawer's strongest leaning among those that tell the cards of this fan apart."""
        seen = (*self.earlier, *view.history)
        draws = [event for event in seen if isinstance(event, Took) and event.seat == view.turn]
        useful = [habit for habit in HABITS if len(favorites(habit, len(view.hand))) < len(view.hand)]
        strongest = max((Tendency.of(habit, draws) for habit in useful), key=lambda found: found.surprise)
        return strongest if strongest.surprise > 1e-9 else None

    def habit(self, view: OldMaidView) -> str | None:
        found = self.tendency(view)
        return found.habit if found else None

    def why_habit(self, view: OldMaidView, player: str, drawer: str) -> list[str]:
        found = self.tendency(view)
        if not found:
            return [f"{player} has seen no habit in {drawer}'s draws so far."]
        took = f"{drawer} took {HABITS[found.habit]} in {found.hits} of {count(found.draws, 'draw')}"
        verdict = "That looks like a habit." if found.surprise >= CLEAR_HABIT else "That may still be luck."
        return [f"{took}, where chance alone gives {found.by_chance:.1f}.", verdict]


def _can_hide(view: OldMaidView) -> bool:
    return 0 < maids_in_hand(view) < len(view.hand)


def _prospects(view: OldMaidView, player: str) -> list[str]:
    from cardgames.old_maid.beliefs import KNOWS, beliefs  # It needs NumPy, which playing alone does not.

    if not KNOWS.cover(view.game):
        return []
    believed = beliefs(view)
    pair, maid = (in_words(chance, believed.exact) for chance in believed.next_draw())
    return [f"As {player} sees it, the chance of a pair is {pair}, and of {the_maid(view)} {maid}."]
