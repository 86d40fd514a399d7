"""Jacks, Twos and Eights, as it is explained to players."""

from functools import partial

from cardgames.display.rulebook import parts
from cardgames.display.rulebook.parts import THEN, Rule, Rulebook
from cardgames.engine.cards import Card
from cardgames.engine.playing import MOVE_LIMIT
from cardgames.engine.words import count
from cardgames.jacks_twos_eights.usual import points

shown = partial(parts.shown, maids="")

JACKS_TWOS_EIGHTS = Rulebook(
    "Jacks, Twos and Eights",
    "Follow the suit or the rank, and be first to lay your last card.",
    "For 2 to 7 players, with 52 cards.",
    [
        Rule(
            "Deal seven each",
            "The other cards are the stock. Turn up its first card to start the pile.",
            shown("? ? ? ? ? ? ?", "a hand") + shown("?", "stock") + shown("9H", "pile"),
            ["The turned-up card has no effect, even if it is a jack, a two or an eight. Just match it."],
        ),
        Rule(
            "Take turns",
            "A, on the dealer's left, starts. Play goes clockwise.",
            THEN.join(shown("? ?", seat) for seat in "ABC"),
        ),
        Rule(
            "Lay a card that fits",
            "Lay one card: of the suit in force, of the top card's rank, or a jack.",
            shown("9H", "on top") + THEN + shown("4H", "suit") + shown("9S", "rank") + shown("JC", "jack"),
        ),
        Rule(
            "Nothing fits? Draw one",
            "If the new card fits, you may lay it at once or keep it. If it does not, your turn is over.",
            shown("9H", "on top") + shown("3C 6S KD", "none fits", out=True) + THEN + shown("?", "draw"),
            ["The others are never told whether a card that you kept would have fitted."],
        ),
        Rule(
            "A jack names the suit",
            "It goes on any card. The suit that you name holds until the next card is laid, through draws "
            "and reshuffles. A jack that empties your hand needs no suit.",
            shown("9H JD", "“Spades!”", marked=1) + THEN + shown("5S", "a spade follows"),
        ),
        Rule(
            "An eight skips",
            "The next player misses a turn. With two players, you go again.",
            shown("8H", "A lays", marked=0)
            + THEN
            + shown("? ?", "B misses", out=True)
            + THEN
            + shown("3H", "C lays"),
        ),
        Rule(
            "A two costs two",
            "The next player picks up 2 cards and lays nothing, or answers with a two. Each answer adds 2 "
            "and sends the penalty back. A jack is no answer, and you may pick up although you hold a two. "
            "After the pick-up, the top two is an ordinary card.",
            shown("2H", "A lays") + THEN + shown("2S", "B answers") + THEN + shown("? ? ? ?", "A picks up 4"),
            [
                "Then play goes on with the seat after the first two's target: C, in the picture. "
                "If that player has just picked up, it goes one seat further."
            ],
        ),
        Rule(
            "Call “last card”",
            "Call it, or knock, when your lay leaves you one card. If you forget, you get an extra card as "
            "your next turn starts. A missed turn does not count; facing a two does.",
            shown("6D", "“Last card!”", marked=0) + shown("6D ?", "forgot: one more"),
            [
                "The call is part of the move, and none is due after a draw. "
                "A card still owed when the round ends is dropped."
            ],
        ),
        Rule(
            "An empty hand wins",
            "Lay your last card, and you win the round. But a last two can still be answered, and you may "
            "have to pick up 4.",
            shown("6D", "your last card") + THEN + shown("", "you win"),
            [
                "After a last two, the round ends with the pick-up, if a hand is then empty. "
                "The hand that emptied first wins, and the cards picked up are scored."
            ],
        ),
        Rule(
            "When the stock runs out",
            "The pile becomes the new stock.",
            shown("KC 4C 4H", "the pile") + THEN + shown("? ?", "shuffled") + shown("4H", "stays"),
            [
                "Shuffle all but its top card. If that is too little, take what there is, even nothing.",
                f"A round could last forever. Bots leave it unfinished after {MOVE_LIMIT:,} moves.",
            ],
        ),
        Rule(
            "In a match, count what is left",
            "After each round, add your hand to your total: ace 1, number cards their number, "
            "queen and king 10, jack 20.",
            "".join(shown(one, count(points(Card(one)), "point")) for one in ["AS", "7D", "KC", "JH"]),
        ),
        Rule(
            "Whoever reaches 101 loses",
            "The match ends with the round in which a total reaches 101.",
            shown("KC 7D", "90 + 17: loses") + shown("AS", "40 + 1: wins") + shown("", "55 + 0"),
            [
                "The highest total loses, and the lowest of the others wins. Equal totals share the place.",
                "The deal passes to the left, so each round starts one seat further on.",
            ],
        ),
    ],
    {
        "House rules": [
            Rule(
                "Sets and runs",
                "Lay several cards of one rank, or a run of three or more in one suit, up or down, ace low. "
                "The first must fit and only the last has an effect, but each two in a set adds 2. A run "
                "cannot answer a two, and a card just drawn is laid alone.",
                shown("9H 9C 9S", "a set") + shown("5H 6H 7H", "a run"),
                ["Many play this way, but it goes against rule 3, so it is off until you switch it on."],
            ),
            Rule(
                "No win on an eight",
                "If your last card is an eight, you pick up one card and owe no call. "
                "The next player still misses a turn.",
                shown("8C", "your last card") + THEN + shown("?", "pick up one"),
                ["This too is common, but it goes against rule 9, so it is off until you switch it on."],
            ),
            Rule(
                "Twos travel on",
                "An answer sends the growing penalty on to the next seat, not back. "
                "Play goes on after whoever picks up.",
                shown("2H", "A lays")
                + THEN
                + shown("2S", "B answers")
                + THEN
                + shown("? ? ? ?", "C picks up 4"),
            ),
            Rule("A last two wins at once", "It cannot be answered, and nobody picks up."),
            Rule(
                "Draw by choice", "You may draw although a card fits. Only the drawn card can then be laid."
            ),
            Rule("Another starter", "Any seat may move first. The deal stays the same."),
        ],
        "Old advice, to put to the test": [
            Rule(
                "Save your jack for last",
                "Unless another player is about to win: then it may cost you 20 points.",
            ),
        ],
    },
)
