"""Jacks, Twos and Eights, as it is explained to players."""

from cardgames.display.html import joined
from cardgames.display.rulebook.parts import THEN, Note, Rule, shown
from cardgames.engine.cards import read_cards
from cardgames.engine.playing import MOVE_LIMIT
from cardgames.engine.words import count
from cardgames.jacks_twos_eights.rules import JacksTwosEights

RULES = [
    Rule(
        "Deal seven each",
        "The other cards are the stock. Turn up its first card to start the pile.",
        joined(shown("? ? ? ? ? ? ?", "a hand"), shown("?", "stock"), shown("9H", "pile")),
        ["The turned-up card has no effect, even if it is a jack, a two or an eight. Just match it."],
    ),
    Rule(
        "Take turns",
        "A, on the dealer's left, starts. Play goes clockwise.",
        joined(shown("? ?", "A"), THEN, shown("? ?", "B"), THEN, shown("? ?", "C")),
    ),
    Rule(
        "Lay a card that fits",
        "Lay one card: of the suit in force, of the top card's rank, or a jack.",
        joined(shown("9H", "on top"), THEN, shown("4H", "suit"), shown("9S", "rank"), shown("JC", "jack")),
    ),
    Rule(
        "Nothing fits? Draw one",
        "If the new card fits, you may lay it at once or keep it. If it does not, your turn is over.",
        joined(shown("9H", "on top"), shown("3C 6S KD", "none fits", out=True), THEN, shown("?", "draw")),
        ["The others are never told whether a card that you kept would have fitted."],
    ),
    Rule(
        "A jack names the suit",
        "It goes on any card. The suit that you name holds until the next card is laid, through draws "
        "and reshuffles. A jack that empties your hand needs no suit.",
        joined(shown("9H JD", "“Spades!”", marked=1), THEN, shown("5S", "a spade follows")),
    ),
    Rule(
        "An eight skips",
        "The next player misses a turn. With two players, you go again.",
        joined(
            shown("8H", "A lays", marked=0),
            THEN,
            shown("? ?", "B misses", out=True),
            THEN,
            shown("3H", "C lays"),
        ),
    ),
    Rule(
        "A two costs two",
        "The next player picks up 2 cards and lays nothing, or answers with a two. Each answer adds 2 "
        "and sends the penalty back. A jack is no answer, and you may pick up although you hold a two. "
        "After the pick-up, the top two is an ordinary card.",
        joined(shown("2H", "A lays"), THEN, shown("2S", "B answers"), THEN, shown("? ? ? ?", "A picks up 4")),
        [
            "Then play goes on with the seat after the first two's target: C, in the picture. "
            "If that player has just picked up, it goes one seat further."
        ],
    ),
    Rule(
        "Call “last card”",
        "Call it, or knock, when your lay leaves you one card. If you forget, you get an extra card as "
        "your next turn starts. A missed turn does not count; facing a two does.",
        joined(shown("6D", "“Last card!”", marked=0), shown("6D ?", "forgot: one more")),
        [
            "The call is part of the move, and none is due after a draw. "
            "A card still owed when the round ends is dropped."
        ],
    ),
    Rule(
        "An empty hand wins",
        "Lay your last card, and you win the round. But a last two can still be answered, and you may "
        "have to pick up 4.",
        joined(shown("6D", "your last card"), THEN, shown("", "you win")),
        [
            "After a last two, the round ends with the pick-up, if a hand is then empty. "
            "The hand that emptied first wins, and the cards picked up are scored."
        ],
    ),
    Rule(
        "When the stock runs out",
        "The pile becomes the new stock.",
        joined(shown("KC 4C 4H", "the pile"), THEN, shown("? ?", "shuffled"), shown("4H", "stays")),
        ["Shuffle all but its top card. If that is too little, take what there is, even nothing."],
        for_bots=f"A round could last forever. Bots leave it unfinished after {MOVE_LIMIT:,} moves.",
    ),
    Rule(
        "In a match, count what is left",
        "After each round, add your hand to your total: ace 1, number cards their number, "
        "queen and king 10, jack 20.",
        joined(
            shown(one, count(JacksTwosEights().points(one), "point")) for one in read_cards("AS 7D KC JH")
        ),
    ),
    Rule(
        "Whoever reaches 101 loses",
        "The match ends with the round in which a total reaches 101.",
        joined(shown("KC 7D", "90 + 17: loses"), shown("AS", "40 + 1: wins"), shown("", "55 + 0")),
        [
            "The highest total loses, and the lowest of the others wins. Equal totals share the place.",
            "The deal passes to the left, so each round starts one seat further on.",
        ],
    ),
]

NOTES = {
    "multi_card": Note(
        "A run goes up or down, ace low. The first card must fit and only the last has an effect, but each "
        "two in a set adds 2. A run cannot answer a two, and a card just drawn is laid alone.",
        joined(shown("9H 9C 9S", "a set"), shown("5H 6H 7H", "a run")),
        ["Many play this way, but it goes against rule 3, so it is off until you switch it on."],
    ),
    "win_on_eight": Note(
        "No call is due, and the next player still misses a turn.",
        joined(shown("8C", "your last card"), THEN, shown("?", "pick up one")),
        ["This too is common, but it goes against rule 9, so it is off until you switch it on."],
    ),
    "twos": Note(
        "Play goes on after whoever picks up.",
        joined(shown("2H", "A lays"), THEN, shown("2S", "B answers"), THEN, shown("? ? ? ?", "C picks up 4")),
    ),
    "reverse_on": Note(
        "Choose any rank but jacks, twos and eights. Skips and penalties follow the new direction.",
        joined(
            shown("3H", "A lays"), THEN, shown("QH", "B reverses", marked=0), THEN, shown("5H", "A again")
        ),
        [
            "With two players it changes nothing. Of several cards laid together, only the last counts. "
            "The turned-up card has no effect, and each round starts clockwise."
        ],
    ),
    "hand_size": Note("Choose from 2 to 12. All hands together may have at most 49."),
    "draw_by_choice": Note("Only the drawn card can then be laid."),
}

ADVICE = [
    Rule("Save your jack for last", "Unless another player is about to win: then it may cost you 20 points.")
]
