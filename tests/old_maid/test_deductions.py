import re

import pytest

import cardgames as cg
from cardgames.engine.game import replay
from cardgames.engine.rounding import half_up
from cardgames.engine.words import LETTERS
from cardgames.old_maid.beliefs.deductions import in_words
from tests.engine.games import wander


def said(state, seat, *names):
    return cg.beliefs(state.view(seat)).deductions(*names)


def taking(state, card):
    return state.play(f"draw {state.hands[state.giver].index(card) + 1}")


def test_a_long_hand_must_hold_her():
    state = cg.OldMaid(4).setup(["2H", "5H", "2S 5S 9S QC", "9H"])
    assert said(state, None, ["Ann", "Bo", "Cy", "Di"]) == (
        "Cy holds 4 of the 7 cards left. Only 3 ranks can still pair, so one of the 4 is the maid.",
        "3 ranks can still pair: the twos, fives and nines.",
    )


def test_following_the_maid_that_was_taken():
    state = cg.OldMaid(4).setup(["2H 3H 4H", "2S 5H", "3S 5S 6H", "4S 6S QC"])
    assert said(state, 3)[0] == "D holds the maid."
    state = taking(state, "QC")
    assert said(state, 3)[0] == "A took the maid from D and still has her: nobody has drawn from A since."
    assert said(taking(state, "2H"), 3)[0].endswith("each card drawn from A since then made a pair.")
    assert "A took the maid from D, and has since lost 1 card that made no pair." in said(
        taking(state, "3H"), 3
    )


def test_with_two_players_left_it_is_one_or_the_other():
    state = cg.OldMaid(2).setup(["7H", "7S QC"])
    assert said(state, 0)[0] == "Only B holds cards that A cannot see, so B has the maid."
    assert said(replay(state, ["draw 1"]), 0) == ()


@pytest.mark.parametrize(
    ("tells", "sentence"),
    [
        ((1, 0.5), "flinched at the last card, which is 4 times as likely with a maid as with another card."),
        ((1, 0), "Both D and A flinched at the last card, which never happens with another card."),
        ((0, 0.5), "Nobody flinched at the last card, which is 4 times as likely with a maid as with"),
    ],
)
def test_what_a_flinch_is_worth(tells, sentence):
    state = cg.OldMaid(4, tells=tells).setup(["2H 3H", "2S 5H", "3S 5S 6H", "6S QC"])
    assert sentence in " ".join(said(taking(state, "QC"), 1))


@pytest.mark.parametrize(
    "game", [cg.OldMaid(4), cg.OldMaid(5, maids=2, ranks=4), cg.OldMaid(3, color_pairs=True)], ids=str
)
def test_every_claim_is_true_of_the_real_cards(game):
    checked = set()

    def claims(pattern):
        for found in re.finditer(pattern, text):
            checked.add(pattern)
            yield [LETTERS.index(part) if part in LETTERS else part for part in found.groups()]

    for seed in range(8):
        seat = [None, 0, 1, 2][seed % 4]
        for state in wander(game, seed).states[:-1]:
            text, hands = "\n".join(said(state, seat)), state.hands
            maids = [sum(card in game.maid_cards for card in hand) for hand in hands]
            cards = sum(map(len, hands))
            ranks = {card.rank for hand in hands for card in hand if card not in game.maid_cards}
            for who, size, left in claims(r"(\w) holds (\d+) of the (\d+) cards left"):
                assert (len(hands[who]), cards) == (int(size), int(left)) and maids[who]
            for who, size, hidden in claims(r"(\w) holds (\d+) of the (\d+) hidden cards"):
                assert (len(hands[who]), cards - len(state.view(seat).hand)) == (int(size), int(hidden))
            for who, percent in claims(r"that (\w) has [a-z ]+ is about (\d+)%"):
                assert int(percent) == half_up(100 * cg.beliefs(state.view(seat)).maid[who])
            for (who,) in claims(
                r"(?m)(?:^|so |seen, )(\w) (?:has|holds|took .* still has) (?:the|a|both|her)"
            ):
                assert maids[who]
            for who, given in claims(r"(\w) took (.*) from \w, and must still hold"):
                assert set(re.split(", | and ", given)) <= {card.label for card in hands[who]}
            for (number,) in claims(r"(\d+) ranks? can still pair"):
                assert int(number) == len(ranks)
            for (words,) in claims(r"No (.*) has been laid"):
                for hand in filter(None, hands):
                    assert set(re.split(", | or ", words)) <= {card.rank.word for card in hand}
    assert len(checked) >= 6


@pytest.mark.parametrize(
    ("chance", "exact", "words"),
    [
        (0.4, True, "2 in 5"),
        (0.4, False, "about 40%"),
        (0.2345, True, "about 23%"),
        (1e-30, True, "under 1%"),
        (0.999, True, "over 99%"),
        (0, True, "0%"),
        (1, False, "100%"),
    ],
)
def test_a_chance_in_words(chance, exact, words):
    assert in_words(chance, exact) == words
