"""How Jacks, Twos and Eights looks and speaks."""

from cardgames.display.look import Look
from cardgames.display.rulebook.parts import Rulebook, variants
from cardgames.display.voice import Voice
from cardgames.engine.events import Event
from cardgames.jacks_twos_eights.events import Laid, Reshuffled
from cardgames.jacks_twos_eights.look import words
from cardgames.jacks_twos_eights.look.rulebook import ADVICE, NOTES, RULES
from cardgames.jacks_twos_eights.rules import JacksTwosEights


class JacksTwosEightsLook(Look):
    game: JacksTwosEights
    made_for = JacksTwosEights
    cards = "8C 2D JH"
    motto = "Follow the suit or the rank. Be first to empty your hand."
    turning_point = "special card"
    lead_ins = (Reshuffled,)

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
