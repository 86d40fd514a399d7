"""Old Maid, as it is explained to players."""

from cardgames.display.rulebook.parts import THEN, Rule, Rulebook, shown
from cardgames.engine.playing import MOVE_LIMIT

OLD_MAID = Rulebook(
    "Old Maid",
    "Pair off your cards, and do not be left with the maid.",
    "For 2 to 6 players.",
    [
        Rule(
            "Leave one queen",
            "Take three queens out of a standard deck, which leaves 49 cards. The queen of clubs stays in. "
            "She is the maid, and she can never pair.",
            shown("QD QH QS", "take out", out=True) + shown("QC", "the maid", marked=0),
        ),
        Rule(
            "Deal every card",
            "Deal one at a time, starting with A, on the dealer's left. Some hands may be a card longer.",
            shown("? ? ?", "A gets 13") + shown("? ?", "B gets 12") + shown("? ?", "so do C and D"),
        ),
        Rule(
            "Lay your pairs",
            "Two cards of one rank are a pair. Lay yours face up, where they stay for all to see. "
            "Four of a kind is two pairs. From three of a kind, keep the card that came last.",
            shown("7H 7S", "a pair") + shown("4C 4D", "lay two") + shown("4S", "keep the third"),
        ),
        Rule(
            "Draw from your right",
            "A starts, and play goes clockwise. Take one unseen card from the fan of the giver: the nearest "
            "player on your right who has cards. If it makes a pair, lay the pair.",
            shown("? ? ? ?", "take one", marked=2) + THEN + shown("9C 9D", "a pair: lay it", marked=1),
            ["A fan is shuffled before each draw. The giver may then secretly arrange it for that draw."],
        ),
        Rule(
            "No cards? You are safe",
            "You are out as soon as your hand is empty: at the deal, by pairing, or because somebody took "
            "your last card. Nobody comes back in.",
            shown("KD KS", "your last pair") + THEN + shown("", "out, and safe"),
            [
                "If one draw empties both hands, the giver goes out first. "
                "Players who are out at the deal go out in seat order."
            ],
        ),
        Rule(
            "The maid loses",
            "The game ends when no pair is left to make. Whoever holds the maid loses; the others win.",
            shown("", "wins") + shown("QC", "loses", marked=0) + shown("", "wins"),
            [f"A game could last forever. Bots leave it unfinished after {MOVE_LIMIT:,} moves."],
        ),
    ],
    {
        "Variants": [
            Rule(
                "Two maids",
                "The queen of spades stays in as a second maid.",
                shown("QC QS", "not a pair", maids="QC QS"),
                ["Maids never pair. Everyone who ends with one loses, so two players can both lose."],
            ),
            Rule(
                "Color pairs",
                "A pair needs one rank and one color.",
                shown("7H 7D", "a pair") + shown("7C 7S", "a pair") + shown("7H 7S", "not a pair", out=True),
            ),
            Rule(
                "Other decks",
                "A small deck has only the lowest ranks and the maid, so you can work a game out by hand. It "
                "needs a card for each player, and may end at the deal. In the joker deck, all 52 cards are "
                "in and a joker is the only maid.",
                shown("AC AD AH AS QC", "the smallest deck") + shown("JOKER", "a joker as maid"),
            ),
            Rule(
                "Tells",
                "Faces can give the maid away.",
                rulings=[
                    "After a draw that makes no pair, the giver and the drawer may each flinch, "
                    "independently and for all to see. You choose two chances: one for a maid, one for "
                    "any other card."
                ],
            ),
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
            Rule("Reverse", "Whoever ends with a maid wins, and the others lose."),
            Rule("Another starter", "Any seat may draw first. If it has no cards, the next one does."),
            Rule("A forfeit", "Before the deal, agree on something that the loser must do."),
        ],
        "Old advice, to put to the test": [
            Rule("Track the pairs", "The pairs on the table tell you which ranks can still pair."),
            Rule(
                "Place the maid",
                "If a player likes one part of the fan, put her there. Against a random pick it cannot help.",
            ),
            Rule(
                "Keep a straight face",
                "And watch the others' faces, above all near the end: the odds of drawing her rise as "
                "players drop out.",
            ),
        ],
    },
)
