"""The pictures of the rules are held to the engine."""

import re

import cardgames as cg
from cardgames.display.rulebook import RULEBOOKS, rulebook_html
from cardgames.engine.cards import read_cards


def pictured(game, title):
    """The face-up cards over each caption."""
    book = RULEBOOKS[game.name]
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
    for book in RULEBOOKS.values():
        assert all("cg-card" in rule.picture for rule in book.rules)
        rulings = sum(len(rule.rulings) for rules in [book.rules, *book.more.values()] for rule in rules)
        assert rulebook_html(book).count("<b>Ruling</b>") == rulings > 5
