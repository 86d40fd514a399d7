"""How Old Maid looks and speaks."""

from collections.abc import Sequence
from itertools import combinations
from typing import cast

from cardgames.display.choices import Choices
from cardgames.display.html import Content, Html
from cardgames.display.look import Look
from cardgames.display.package_files import css_of
from cardgames.display.reasoning import by_counting
from cardgames.display.rulebook.parts import Rulebook, variants
from cardgames.display.scene import Bar, Scene
from cardgames.display.working import Guess
from cardgames.engine.bot import Decision
from cardgames.engine.cards import JOKER, Hand
from cardgames.engine.events import Event
from cardgames.engine.game import State, View
from cardgames.engine.options import GameOption
from cardgames.engine.rounding import whole_percent
from cardgames.engine.words import LETTERS, listing, terms_of
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.events import Arranged, Flinched, Took, WentOut
from cardgames.old_maid.look import guess, middle, odds, strip, weighing, words, working
from cardgames.old_maid.look.faces import maid_card
from cardgames.old_maid.look.rulebook import ADVICE, CUSTOMS, NOTES, rules_for
from cardgames.old_maid.rules import OldMaid, OldMaidState, OldMaidView
from cardgames.old_maid.wording import Terms


class OldMaidLook(Look):
    game: OldMaid
    made_for = OldMaid
    cards = "7D 7S QC"
    motto = "Take a card, lay your pairs, and do not be left with her."
    turning_point = "drop-out"
    css = css_of("old_maid/look/look.css")

    @property
    def goal(self) -> str:
        maids = self.game.maid_cards
        odd = "the joker" if JOKER in maids else "the only queen" if len(maids) == 1 else "a queen"
        fate = "wins" if self.game.reverse else "loses"
        usual = f"Take a card from your neighbor and lay your pairs. Whoever is left with {odd} {fate}."
        return usual if self.aim == self.motto else f"{usual} {self.aim}"

    @property
    def rulebook(self) -> Rulebook:
        rules = rules_for(self.game.draw_from)
        more = {"Variants": [*variants(self.game, NOTES), *CUSTOMS], "Old advice, to put to the test": ADVICE}
        return self.book("Pair off your cards, and do not be left with the maid.", rules, more)

    def option_in_words(self, option: GameOption, value: object) -> str:
        if option.name == "maids":
            return f"Two {Terms.of(self.names).maids}"
        return super().option_in_words(option, value)

    def rule_in_words(self, method: str) -> str:
        if method not in ("is_pair", "can_pair"):
            return ""
        pairs = [pair for pair in combinations(self.game.deck, 2) if self.game.can_pair(*pair)]
        some = [f"{one.label} with {other.label}" for one, other in pairs[:: len(pairs) // 3 + 1]]
        return f"Other cards make a pair here, such as {listing(some, 'or')}." if pairs else "No cards pair."

    sentence = staticmethod(words.sentence)
    why_allowed = staticmethod(words.why_allowed)

    def stands_out(self, event: Event) -> bool:
        return isinstance(event, WentOut)

    def face(self, which: str | None, marked: bool = False) -> Html:
        """Where she goes by another name, she is a plain queen."""
        return maid_card(which, marked, () if terms_of(self.names) else self.game.maid_cards)

    def middle(self, scene: Scene, offer: Choices) -> Html:
        return middle.middle(scene, _ours(scene.view), offer)

    def choices(self, state: State, view: View, hint: str | None) -> Choices:
        return middle.choices(_ours(view), hint)

    def task(self, scene: Scene) -> str:
        giver = _ours(scene.view).giver or 0
        return f"to take a card from {'you' if giver == scene.voice.you else scene.names[giver]}"

    def badge(self, scene: Scene, seat: int) -> str:
        if Flinched(seat) in scene.latest:
            return "flinches!"
        return "out" if seat in _ours(scene.view).out else ""

    def hand_in_sight(self, scene: Scene, seat: int) -> Hand | None:
        """One's own fan stays as it was arranged. At the end, even a view tells who is left with what."""
        view, maids = scene.view, self.game.maid_cards
        if seat == view.seat:
            return scene.latest[0].cards if isinstance(scene.latest[0], Arranged) else view.hand
        return maids if view.over and view.hand_sizes[seat] == sum(view.hand_sizes) == len(maids) else None

    def arrival(self, event: Event, seat: int) -> tuple[str, Hand, int] | None:
        if isinstance(event, Took) and event.seat == seat and event.card:
            return str(event.giver), (event.card,), 0  # Where it went in a closed fan is not known.
        return None

    def odds(
        self, state: State, seat: int | None, names: Sequence[str], face_up: bool
    ) -> tuple[Content, Content]:
        view = _ours(state.view(seat))
        why = [odds.ranks_left(view), by_counting(beliefs(view).deductions(names))]
        return odds.who_has_her(state, seat, names, face_up=face_up), why

    def bars(self, view: View) -> dict[int, Bar]:
        """The chance of a maid, on each player who still holds cards."""
        chances = () if view.over else beliefs(view).maid
        maid = Terms.of(self.names).maid.capitalize()
        return {
            seat: Bar(p, f"{maid} {whole_percent(p)}", str(seat))
            for seat, p in enumerate(chances)
            if view.hand_sizes[seat]
        }

    def hint(self, view: View, names: Sequence[str]) -> Sequence[str]:
        return odds.about_the_fan(_ours(view), names)

    def working(
        self, view: View, names: Sequence[str], topic: str, face_up_state: State | None = None
    ) -> Html:
        return working.working(_ours(view), names, topic)

    def weighing(self, view: View, decision: Decision, names: Sequence[str], topic: str) -> Html:
        return weighing.weighing(_ours(view), decision, names, topic)

    def strip(
        self, states: Sequence[State], step: int, seat: int | None, names: Sequence[str] = LETTERS
    ) -> Html:
        return strip.strip(cast("Sequence[OldMaidState]", states), step, seat, names)

    def guess(self, state: State, seat: int | None, names: Sequence[str] = LETTERS) -> Guess | None:
        return guess.guess(cast("OldMaidState", state), seat, names)


def _ours(view: View) -> OldMaidView:
    assert isinstance(view, OldMaidView)
    return view
