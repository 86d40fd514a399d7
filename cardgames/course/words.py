"""The glossary's words for the card table. Each lesson's own words are in its folder."""

WORDS = {
    "bot": ("A player whose moves the computer makes, by a fixed rule.", "One bot picks any card at random."),
    "deal": ("To give out the cards at the start, one at a time.", "Deal 49 cards to four, and A gets 13."),
    "deck": ("All the cards that a game uses.", "A full deck has 52 cards, and Old Maid's has 49."),
    "draw": (
        "To take a card: from another player, the stock or a deck.",
        "B draws one of A's cards, unseen.",
    ),
    "face card": ("A jack, a queen or a king.", "A full deck has 12 face cards."),
    "fan": (
        "The cards that a player holds out, face down, for another to draw from.",
        "A fan of three has a left, a middle and a right card.",
    ),
    "fit": (
        "A card fits if the rules of Jacks, Twos and Eights let you lay it.",
        "On the 7 of hearts, any heart, any seven and any jack fits.",
    ),
    "hand": ("The cards that one player holds.", "Lay a pair from a hand of five, and three are left."),
    "lay": ("To put cards from your hand face up on the table.", "You hold two nines, so you lay them."),
    "maid": (
        "The queen that has no partner in Old Maid.",
        "Whoever is left with the maid, the queen of clubs, loses.",
    ),
    "match": (
        "Several rounds of Jacks, Twos and Eights, with their points added up.",
        "You can lose a round and still win the match.",
    ),
    "out": ("Having no cards left.", "Lay your last pair in Old Maid, and you are out and safe."),
    "pair": ("Two cards of the same rank.", "The 7 of hearts and the 7 of spades are a pair."),
    "pile": ("The cards laid face up in Jacks, Twos and Eights.", "A heart tops the pile, so a heart fits."),
    "points": (
        "The score in Jacks, Twos and Eights, counted from the cards left in a hand.",
        "Caught with a 5 and a 9, you get 14 points, and fewer is better.",
    ),
    "rank": ("A card's number or picture, from ace to king.", "The rank of the 7 of hearts is 7."),
    "round": (
        "One deal of Jacks, Twos and Eights, played to its end.",
        "B lays a last card, and wins the round.",
    ),
    "seat": ("A place at the table, named by a letter.", "Seat A is dealt the first card."),
    "stock": (
        "The face-down cards that are left over after the deal.",
        "None of your cards fits, so you draw from the stock.",
    ),
    "suit": ("Clubs, diamonds, hearts or spades.", "The suit of the 7 of hearts is hearts."),
    "tell": (
        "Something a player does that hints at their hidden cards.",
        "C flinches on drawing the maid: that flinch is a tell.",
    ),
}
