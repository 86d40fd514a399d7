"""How Old Maid looks and speaks."""

from itertools import combinations

from cardgames.display.cards import card
from cardgames.display.html import Html
from cardgames.display.look import Look
from cardgames.display.rulebook.parts import Rulebook, variants
from cardgames.display.voice import Voice
from cardgames.engine.cards import JOKER
from cardgames.engine.events import Event
from cardgames.engine.words import listing
from cardgames.old_maid.events import WentOut
from cardgames.old_maid.look import words
from cardgames.old_maid.look.rulebook import ADVICE, CUSTOMS, NOTES, RULES
from cardgames.old_maid.rules import OldMaid


class OldMaidLook(Look):
    game: OldMaid
    made_for = OldMaid
    cards = "7D 7S QC"
    motto = "Take a card, lay your pairs, and do not be left with her."
    turning_point = "drop-out"

    @property
    def goal(self) -> str:
        maids = self.game.maid_cards
        odd = "the joker" if JOKER in maids else "the only queen" if len(maids) == 1 else "a queen"
        fate = "wins" if self.game.reverse else "loses"
        usual = f"Take a card from your neighbor and lay your pairs. Whoever is left with {odd} {fate}."
        return usual if self.aim == self.motto else f"{usual} {self.aim}"

    @property
    def rulebook(self) -> Rulebook:
        side = self.game.draw_from
        rules = [
            rule._replace(title=rule.title.replace("right", side), text=rule.text.replace("right", side))
            for rule in RULES
        ]
        more = {"Variants": [*variants(self.game, NOTES), *CUSTOMS], "Old advice, to put to the test": ADVICE}
        return self.book("Pair off your cards, and do not be left with the maid.", rules, more)

    def rule_in_words(self, method: str) -> str:
        if method not in ("is_pair", "can_pair"):
            return ""
        pairs = [pair for pair in combinations(self.game.deck, 2) if self.game.can_pair(*pair)]
        some = [f"{one.label} with {other.label}" for one, other in pairs[:: len(pairs) // 3 + 1]]
        return f"Other cards make a pair here, such as {listing(some, 'or')}." if pairs else "No cards pair."

    def sentence(self, event: Event, voice: Voice) -> str:
        return words.sentence(event, voice)

    def why_allowed(self, event: Event) -> str | None:
        return words.why_allowed(event)

    def stands_out(self, event: Event) -> bool:
        return isinstance(event, WentOut)

    def face(self, which: str | None, marked: bool = False) -> Html:
        return card(which, maid=which in self.game.maid_cards, marked=marked)
