"""Short games from chosen positions, crowded with the moments that are rare after a deal."""

from hypothesis import reject
from hypothesis import strategies as st

from cardgames.engine.cards import DECK
from tests.engine.games import with_any_effects

SPECIAL = [card for card in DECK if card[0] in "28J"]
PLAIN = [card for card in DECK if card[0] in "345"]


@st.composite
def small_games(draw):
    """The states of a game with small hands and a small stock, played with any legal moves."""
    game, luck = draw(with_any_effects()), draw(st.randoms(use_true_random=True))
    penalty = luck.choice([0, 0, 2, 4])
    cards = luck.sample(SPECIAL + PLAIN, 24)
    top = next(card for card in cards if card[0] == "2" or not penalty)
    cards.remove(top)
    hands = [[cards.pop() for _ in range(luck.choice([1, 1, 2, 3]))] for _ in range(game.players)]
    if penalty and game.answer_last_two and luck.random() < 0.5:
        hands[game.first - 1] = []
    try:
        states = [game.setup(hands, top=top, penalty=penalty, stock=cards[: luck.randrange(6)])]
    except ValueError:  # The hands hold too many twos for that penalty.
        reject()
    while not states[-1].over and len(states) < 12:
        states.append(states[-1].play(luck.choice(states[-1].moves())))
    return states
