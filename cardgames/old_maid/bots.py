"""The bots of Old Maid: drawers with and without a habit, and holders who make use of one."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, SupportsFloat, TypeGuard

from cardgames.engine import checks
from cardgames.engine.bot import Bot, RandomBot
from cardgames.engine.cards import Hand
from cardgames.engine.chance import die, shuffled, some_seed
from cardgames.engine.game import Record, View
from cardgames.engine.moves import Move
from cardgames.engine.reasons import PLACES, Chance, Reason
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import LETTERS, count, quoted
from cardgames.old_maid.events import Took
from cardgames.old_maid.habits import HABITS, WHERE, Tendency, favorites
from cardgames.old_maid.rules import OldMaid, OldMaidView
from cardgames.old_maid.wording import Terms, in_words, maids_in_hand, prospects, the_maid

if TYPE_CHECKING:
    from cardgames.old_maid.beliefs import OldMaidBeliefs

# Standard deviations. With five habits to try, luck alone gets this far about 1 time in 20.
CLEAR_HABIT = 2.4


class RandomDrawer(RandomBot):
    """`picks` and `hides` are its habits, which beliefs and the fast path read."""

    has_known_habits = True
    about = "Takes any card of the fan, each as likely as the next."

    def picks(self, cards: int) -> list[float]:
        """For each place in a fan of so many cards: the chance that it takes that one."""
        return [1 / cards] * cards

    def hides(self, game: OldMaid, cards: int, maids: int) -> list[float]:
        """For each place in its own fan, with so many maids among the cards: the chance of one there."""
        return [maids / cards] * cards

    @property
    def arranges(self) -> bool:
        return hasattr(self, "arrange")

    def picking_in_words(self) -> str:
        return "picks evenly"

    def hiding_in_words(self, game: OldMaid, names: Sequence[str]) -> str:
        return "shuffles"

    def weights(self, view: View) -> dict[Move, float]:
        moves = view.moves()
        return dict(zip(moves, self.picks(len(moves)), strict=True))

    def reasons(self, view: OldMaidView, move: Move, player: str, names: Sequence[str]) -> list[str]:
        assert view.giver is not None
        giver, cards = names[view.giver], view.hand_sizes[view.giver]
        believed = _beliefs(view)
        odds = _prospects(believed, player, names)
        if cards == 1:
            return [f"{giver} holds only one card, so {player} has no choice.", *odds]
        fan = "and in a shuffled fan no choice is better than another"
        if believed and believed.players.faces_an_arranged_fan():
            fan = f"but {giver} {believed.players.bots[view.giver].hiding_in_words(view.game, names)}"
        look_alike = f"{giver}'s {cards} cards look alike, {fan}."
        return [look_alike, self.why_place(view, move, player), *odds]

    def why_place(self, view: OldMaidView, move: Move, player: str) -> str:
        return f"{player} picks at random: 1 chance in {len(view.moves())} for each."


class Middle(RandomDrawer):
    name = "middle"
    has_known_habits = True
    about = "Half of the time takes the middle of the fan, and otherwise any card."

    def __init__(self, strength: float = 0.5) -> None:
        """`strength` is the share of draws that follow the habit. The others go to any card."""
        if not isinstance(strength, SupportsFloat) or not 0 <= float(strength) <= 1:
            raise ValueError(f"strength must be a number from 0 to 1, not {quoted(strength)}.")
        self.strength = float(strength)

    def picks(self, cards: int) -> list[float]:
        liked = favorites(self.name, cards)
        by_habit, by_chance = self.strength / len(liked), (1 - self.strength) / cards
        return [by_chance + by_habit * (place in liked) for place in range(1, cards + 1)]

    def picking_in_words(self) -> str:
        return f"goes for {HABITS[self.name]} in {percent(self.strength, 0)} of draws"

    def why_place(self, view: OldMaidView, move: Move, player: str) -> str:
        weights = self.weights(view)
        if len(set(weights.values())) == 1:
            return super().why_place(view, move, player)
        likes = f"{player} likes {HABITS[self.name]}"
        chance = Chance(in_words(weights[move]), PLACES)
        return Reason(f"{likes}, so the chance of card {move.number} of {len(weights)} was ", chance, ".")


class Edge(Middle):
    name = "edge"
    has_known_habits = True
    about = "Half of the time takes the first card of the fan, and otherwise any card."


class Hider(RandomDrawer):
    """It gives the maid away if it can. When the maid wins, it keeps her out of harm's way instead."""

    name = "hider"
    has_known_habits = True
    about = "Draws at random, and arranges its fan against a player who likes the middle."

    def __init__(self, against: str = "middle") -> None:
        self.against = checks.one_of("habit", against, HABITS)

    def hides(self, game: OldMaid, cards: int, maids: int) -> list[float]:
        """What `arrange` comes to: the maids fill the best places first."""
        best = _best_places(self.against, game, cards)
        if not best:
            return super().hides(game, cards, maids)
        placed = min(maids, len(best))
        there, elsewhere = placed / len(best), (maids - placed) / (cards - len(best))
        return [there if place in best else elsewhere for place in range(1, cards + 1)]

    def hiding_in_words(self, game: OldMaid, names: Sequence[str]) -> str:
        if game.reverse:
            return f"keeps {the_maid(game, names)} away from {HABITS[self.against]}"
        return f"puts {the_maid(game, names)} {WHERE[self.against]}"

    def habit(self, view: OldMaidView) -> str | None:
        """The habit that it expects of the player who is about to draw from it."""
        return self.against

    def why_habit(self, view: OldMaidView, player: str, drawer: str) -> list[str]:
        return [f"{player} expects {drawer} to go for {HABITS[self.against]}."]

    def arrange(self, view: OldMaidView, seed: int | None = None) -> Hand | None:
        """The giver's fan from first to last, or None to leave it shuffled."""
        places = self._places(view)
        if not places:
            return None
        roll, maids = die(some_seed(seed), "arrange"), view.game.maid_cards
        best_first = sorted(range(1, len(view.hand) + 1), key=lambda place: (place not in places, roll()))
        maids_first = sorted(shuffled(view.hand, roll), key=lambda card: card not in maids)
        return tuple(card for _, card in sorted(zip(best_first, maids_first, strict=True)))

    def explain_fan(self, view: OldMaidView, names: Sequence[str] = LETTERS) -> tuple[str, ...]:
        """Why it arranges its fan, or does not. This is as secret as its hand."""
        places = self._places(view)
        assert view.seat is not None and view.turn is not None
        player, drawer = names[view.seat], names[view.turn]
        say = Terms.of(names)
        if not _can_hide(view):
            holds = f"no other card to hide {say.a_maid} among" if maids_in_hand(view) else f"no {say.maid}"
            return (f"{player} has {holds}, and leaves the fan shuffled.",)
        reasons = self.why_habit(view, player, drawer)
        if not places:
            return (*reasons, f"No place in this fan is better than another, so {player} leaves it shuffled.")
        where = f"elsewhere, since the {say.maid} wins" if view.game.reverse else "there"
        return (*reasons, f"So {player} puts {the_maid(view.game, names)} {where}.")

    def _places(self, view: OldMaidView) -> set[int]:
        """Where the maid should go. Empty if it makes no difference."""
        if not isinstance(view, OldMaidView) or view.giver is None or view.seat != view.giver:
            raise ValueError("Only the giver arranges a fan: pass state.view(state.giver).")
        habit = self.habit(view) if _can_hide(view) else None
        return _best_places(habit, view.game, len(view.hand)) if habit else set()


class Learner(Hider):
    """Made from earlier games in which everyone had the same seat. It also counts the game in hand.

    Its habits are not known: they depend on those earlier games, which no view or link holds.
    """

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
        return [f"{took}, where chance alone gives {decimal(found.by_chance)}.", verdict]


def is_known(bot: Bot | None) -> TypeGuard[RandomDrawer]:
    return isinstance(bot, RandomDrawer) and bot.has_known_habits


def _best_places(against: str, game: OldMaid, cards: int) -> set[int]:
    """Where a maid should go against a habit. Empty if that habit likes every place."""
    liked = favorites(against, cards)
    others = set(range(1, cards + 1)) - liked
    if not others:
        return set()
    return others if game.reverse else liked


def _can_hide(view: OldMaidView) -> bool:
    return 0 < maids_in_hand(view) < len(view.hand)


def _beliefs(view: OldMaidView) -> "OldMaidBeliefs | None":
    from cardgames.old_maid.beliefs import KNOWS, beliefs  # It needs NumPy, which playing alone does not.

    return beliefs(view) if KNOWS.cover(view.game) else None


def _prospects(believed: "OldMaidBeliefs | None", player: str, names: Sequence[str]) -> list[str]:
    if not believed:
        return []
    odds = prospects(*believed.next_draw(), believed.exact, believed.view.game, names)
    return [Reason(f"As {player} sees it, the ", odds)]
