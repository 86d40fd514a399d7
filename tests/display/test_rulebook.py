"""The pictures of the rules are held to the engine."""

import re
from html import unescape

import pytest

import cardgames as cg
from cardgames.display.look import look_of
from cardgames.display.rulebook import rulebook_html
from cardgames.engine.cards import read_cards
from cardgames.engine.game import GAMES
from tests.engine.high_card import HighCard
from tests.engine.own_rules import PairsOfFourteen, WildThrees


def pictured(game, title):
    """The face-up cards over each caption."""
    book = look_of(game).rulebook
    rule = next(rule for rules in [book.rules, *book.more.values()] for rule in rules if rule.title == title)
    figures = re.findall("<figure>(.*?)<figcaption>(.*?)<", rule.picture)
    return [(read_cards(re.findall('cg-unseen">(.*?) <', cards)), caption) for cards, caption in figures]


def test_the_cards_shown_to_fit_do_and_the_others_do_not():
    game = cg.JacksTwosEights(2)
    for title, fits in ("Lay a card that fits", True), ("Nothing fits? Draw one", False):
        (top,), *others = (cards for cards, _ in pictured(game, title))
        hand = sum(others, ())
        playable = game.setup([hand, "AD"], top=top).view(0).playable
        assert len(hand) == 3 and [card in playable for card in hand] == [fits] * 3


def test_the_answered_two_plays_out_as_drawn():
    for twos, title, seat, then in ("back", "A two costs two", 0, 2), ("on", "Twos travel on", 2, 3):
        game = cg.JacksTwosEights(4, twos=twos)
        ((first,), _), ((answer,), _), (_, caption) = pictured(game, title)
        state = game.setup([f"{first} 3C 4C", f"{answer} 3D 4D", "5C 6C", "5D 6D"], top="9H")
        state = state.play(first).play(answer)
        assert caption == f"{'ABCD'[seat]} picks up {state.penalty}" and state.turn == seat
        assert state.play("draw").turn == then


def test_color_pairs_are_captioned_rightly():
    game = cg.OldMaid(color_pairs=True)
    shown = pictured(game, "Color pairs")
    assert [game.can_pair(*cards) for cards, _ in shown] == [caption == "a pair" for _, caption in shown]
    assert len(shown) == 3


def test_every_rule_of_play_has_a_picture_and_every_ruling_is_on_the_page():
    for book in look_of(cg.OldMaid).rulebook, look_of(cg.JacksTwosEights).rulebook:
        assert all("cg-card" in rule.picture for rule in book.rules)
        every = [rule for rules in [book.rules, *book.more.values()] for rule in rules]
        rulings = sum(len(rule.rulings) + bool(rule.for_bots) for rule in every)
        assert rulebook_html(book).count("<b>Ruling</b>") == rulings > 5


def page(game):
    return unescape(rulebook_html(look_of(game).rulebook))


@pytest.mark.parametrize("kind", [cg.OldMaid, cg.JacksTwosEights])
def test_every_declared_option_is_explained_and_nothing_is_called_changed(kind):
    assert all(option.help in page(kind) for option in kind.declared().values())
    assert f"For {kind.player_range()} players" in page(kind)
    assert "What is different" not in page(kind)


def test_the_new_house_rules_play_out_as_drawn():
    game = cg.JacksTwosEights(4, reverse_on="Q")
    (first,), (queen,), (again,) = (cards for cards, _ in pictured(game, "Reversing cards"))
    state = game.setup([f"{first} {again} 4C 6C", f"{queen} 3D 4D", "5C", "5D"], top="9H")
    assert again in state.play(first).play(queen).moves()
    game = cg.OldMaid(4, draw_from="left")
    turns = game.deal(1), game.deal(1).play("draw 1")
    told = [f"{'ABCD'[state.turn]} takes from {'ABCD'[state.giver]}" for state in turns]
    assert told == [caption for _, caption in pictured(game, "Draw from the left")]


def test_nothing_says_right_when_drawing_from_the_left():
    assert "Draw from your right" in page(cg.OldMaid)
    assert "right" not in page(cg.OldMaid(draw_from="left"))


def test_a_subclass_says_which_rules_it_changes():
    book = look_of(WildThrees).rulebook
    assert (book.title, book.aim) == ("WildThrees", WildThrees.__doc__)
    assert [rule[:2] for rule in book.changes] == [
        ("Instead of rule 3", "On 9♥, for example, you may lay a heart, a nine, a three or a jack."),
        ("Instead of rule 5", "Whoever lays a three or a jack names the suit."),
        ("Instead of rule 6", "After a seven or an eight, the next player misses a turn."),
    ]
    (change,) = look_of(PairsOfFourteen).rulebook.changes
    pairs = [read_cards(pair) for pair in re.findall(r"(\w+[♣♦♥♠]) with (\w+[♣♦♥♠])", change.text)]
    assert change.title == "Instead of rule 3" and {one.rank + other.rank for one, other in pairs} == {14}


def test_a_deck_of_ones_own_takes_the_place_of_the_first_rule():
    class NoKings(cg.OldMaid):
        @property
        def deck(self):
            """The kings are taken out too."""
            return tuple(card for card in super().deck if card.rank is not cg.Rank.KING)

    del GAMES[NoKings.name]
    (change,) = look_of(NoKings).rulebook.changes
    assert change[:2] == ("Instead of rule 1", "The kings are taken out too.")
    assert len(NoKings().deck) == 45


def test_a_game_from_scratch_gets_a_page_from_its_docstring():
    assert HighCard.__doc__ in page(HighCard) and "For 4 players." in page(HighCard)
    assert "ruling" not in page(HighCard) and "<h2>" not in page(HighCard)
