"""The bots of Old Maid."""

from collections.abc import Sequence

from cardgames.bot import RandomBot
from cardgames.moves import Move
from cardgames.old_maid.rules import OldMaidView


class RandomDrawer(RandomBot):
    about = "Takes any card of the fan, each as likely as the next."

    def reasons(self, view: OldMaidView, move: Move, player: str, names: Sequence[str]) -> list[str]:
        assert view.giver is not None
        giver, cards = names[view.giver], view.hand_sizes[view.giver]
        if cards == 1:
            return [f"{giver} holds only one card, so {player} has no choice."]
        return [
            f"{giver}'s {cards} cards look alike, so {player} picks at random: 1 chance in {cards} for each."
        ]
