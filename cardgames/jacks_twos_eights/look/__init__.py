"""How Jacks, Twos and Eights looks and speaks."""

from collections.abc import Sequence

from cardgames.display.choices import Choices
from cardgames.display.html import Content, Html
from cardgames.display.look import Look
from cardgames.display.package_files import css_of
from cardgames.display.reasoning import by_counting
from cardgames.display.rulebook.parts import Rulebook, variants
from cardgames.display.scene import Scene
from cardgames.display.voice import Voice
from cardgames.display.working import Guess
from cardgames.engine.bot import Decision
from cardgames.engine.cards import Hand
from cardgames.engine.events import Event
from cardgames.engine.game import Record, State, View
from cardgames.engine.words import LETTERS
from cardgames.jacks_twos_eights.beliefs import beliefs
from cardgames.jacks_twos_eights.events import Laid, Reshuffled, Skipped, TookCards
from cardgames.jacks_twos_eights.look import guessing, middle, odds, weighing, words, working
from cardgames.jacks_twos_eights.look.buttons import Buttons
from cardgames.jacks_twos_eights.look.rulebook import ADVICE, NOTES, RULES
from cardgames.jacks_twos_eights.rules import JacksTwosEights, JacksTwosEightsState, JacksTwosEightsView


class JacksTwosEightsLook(Look):
    game: JacksTwosEights
    made_for = JacksTwosEights
    cards = "8C 2D JH"
    motto = "Follow the suit or the rank. Be first to empty your hand."
    turning_point = "special card"
    lead_ins = (Reshuffled,)
    css = css_of("jacks_twos_eights/look/look.css")

    @property
    def rulebook(self) -> Rulebook:
        aim = "Follow the suit or the rank, and be first to lay your last card."
        more = {"House rules": variants(self.game, NOTES), "Old advice, to put to the test": ADVICE}
        return self.book(aim, RULES, more, deck=f", with {len(self.game.deck)} cards")

    def rule_in_words(self, method: str) -> str:
        return words.rule_in_words(self.game, method)

    def sentence(self, event: Event, voice: Voice) -> str:
        return words.sentence(self.game, event, voice)

    def why_allowed(self, event: Event) -> str | None:
        return words.why_allowed(self.game, event)

    def stands_out(self, event: Event) -> bool:
        effects = self.game.names_suit, self.game.skips, self.game.penalty_for, self.game.reverses
        return isinstance(event, Laid) and any(has(event.move.cards[-1]) for has in effects)

    def middle(self, scene: Scene, offer: Choices) -> Html:
        return middle.middle(scene, _ours(scene.view), offer)

    def choices(self, state: State, view: View, hint: str | None) -> Choices:
        to_move = not view.over and view.seat == view.turn
        return Buttons(_ours(view), hint).choices(state) if to_move else Choices()

    def badge(self, scene: Scene, seat: int) -> str:
        return "misses a turn" if Skipped(seat) in scene.latest else ""

    def arrival(self, event: Event, seat: int) -> tuple[str, Hand, int] | None:
        if isinstance(event, TookCards) and event.seat == seat:
            return "stock", event.cards or (), event.count
        return None

    def odds(
        self, state: State, seat: int | None, names: Sequence[str], face_up: bool
    ) -> tuple[Content, Content]:
        if state.over:
            return None, None
        view = _ours(state.view(seat))
        outlook = odds.outlook(view, names, hands=state.hands if face_up else None)
        return outlook, by_counting(beliefs(view).deductions(names))

    def working(
        self, view: View, names: Sequence[str], topic: str, face_up_state: State | None = None
    ) -> Html:
        return working.working(_ours(view), names, topic, face_up_state.hands if face_up_state else None)

    def weighing(self, view: View, decision: Decision, names: Sequence[str], topic: str) -> Html:
        return weighing.weighing(_ours(view), decision, names, topic)

    def imagined(self, view: View, decision: Decision, topic: str) -> Record:
        return weighing.imagined(_ours(view), decision, topic)

    def guess(self, state: State, seat: int | None, names: Sequence[str] = LETTERS) -> Guess | None:
        assert isinstance(state, JacksTwosEightsState)
        return guessing.guess(state, seat, names)


def _ours(view: View) -> JacksTwosEightsView:
    assert isinstance(view, JacksTwosEightsView)
    return view
