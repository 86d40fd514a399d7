"""Old Maid, as it is explained to players."""

from functools import partial

from cardgames.display.html import joined
from cardgames.display.rulebook import parts
from cardgames.display.rulebook.parts import THEN, Note, Rule
from cardgames.engine.playing import MOVE_LIMIT
from cardgames.old_maid.look.faces import maid_card

shown = partial(parts.shown, face=maid_card)


def rules_for(side: str) -> list[Rule]:
    """`side` is where a player draws from."""
    return [
        Rule(
            "Leave one queen",
            "Take three queens out of a standard deck, which leaves 49 cards. The queen of clubs stays in. "
            "She is the maid, and she can never pair.",
            joined(shown("QD QH QS", "take out", out=True), shown("QC", "the maid", marked=0)),
        ),
        Rule(
            "Deal every card",
            "Deal one at a time, starting with A, on the dealer's left. Some hands may be a card longer.",
            joined(shown("? ? ?", "A gets 13"), shown("? ?", "B gets 12"), shown("? ?", "so do C and D")),
        ),
        Rule(
            "Lay your pairs",
            "Two cards of one rank are a pair. Lay yours face up, where they stay for all to see. "
            "Four of a kind is two pairs. From three of a kind, keep the card that came last.",
            joined(shown("7H 7S", "a pair"), shown("4C 4D", "lay two"), shown("4S", "keep the third")),
        ),
        Rule(
            f"Draw from your {side}",
            "A starts, and play goes clockwise. Take one unseen card from the fan of the giver: the nearest "
            f"player on your {side} who has cards. If it makes a pair, lay the pair.",
            joined(shown("? ? ? ?", "take one", marked=2), THEN, shown("9C 9D", "a pair: lay it", marked=1)),
            ["A fan is shuffled before each draw. The giver may then secretly arrange it for that draw."],
        ),
        Rule(
            "No cards? You are safe",
            "You are out as soon as your hand is empty: at the deal, by pairing, or because somebody took "
            "your last card. Nobody comes back in.",
            joined(shown("KD KS", "your last pair"), THEN, shown("", "out, and safe")),
            [
                "If one draw empties both hands, the giver goes out first. "
                "Players who are out at the deal go out in seat order."
            ],
        ),
        Rule(
            "The maid loses",
            "The game ends when no pair is left to make. Whoever holds the maid loses; the others win.",
            joined(shown("", "wins"), shown("QC", "loses", marked=0), shown("", "wins")),
            for_bots=f"A game could last forever. Bots leave it unfinished after {MOVE_LIMIT:,} moves.",
        ),
    ]


NOTES = {
    "maids": Note(
        picture=shown("QC QS", "not a pair", face=partial(maid_card, maids=("QC", "QS"))),
        rulings=["Maids never pair with each other, so two players can both lose."],
    ),
    "color_pairs": Note(
        picture=joined(
            shown("7H 7D", "a pair"), shown("7C 7S", "a pair"), shown("7H 7S", "not a pair", out=True)
        )
    ),
    "ranks": Note(
        "That deck has all 52 cards. A small one has the lowest ranks, and at least a card for each player.",
        joined(shown("AC AD AH AS QC", "the smallest deck"), shown("JOKER", "a joker, the only maid")),
        title="Other decks",
    ),
    "draw_from": Note(
        "The giver is the nearest player on your left who has cards, and turns still go clockwise. "
        "With two players, it is the same game.",
        joined(shown("? ?", "A takes from B"), THEN, shown("? ?", "B takes from C")),
    ),
    "tells": Note(
        rulings=[
            "The giver and the drawer flinch independently. "
            "You choose two chances: one for a maid, one for any other card."
        ]
    ),
    "first": Note("If that seat has no cards, the next one starts.", title="Another starter"),
}

CUSTOMS = [
    Rule(
        "Timed turns",
        "You have five seconds to draw, or as long as you agree on.",
        rulings=["When your time is up, a random card is taken for you."],
    ),
    Rule(
        "Other names",
        "It is Schwarzer Peter in German, Baba Nuki in Japanese and Svarteper in Norwegian. "
        "Or call it Odd Card Out.",
    ),
    Rule("A forfeit", "Before the deal, agree on something that the loser must do."),
]

ADVICE = [
    Rule("Track the pairs", "The pairs on the table tell you which ranks can still pair."),
    Rule(
        "Place the maid",
        "If a player likes one part of the fan, put her there. Against a random pick it cannot help.",
    ),
    Rule(
        "Keep a straight face",
        "And watch the others' faces, above all near the end: the chance of drawing her rises as "
        "players drop out.",
    ),
]
