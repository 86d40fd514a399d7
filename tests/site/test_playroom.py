import pytest

from cardgames import JacksTwosEights, OldMaid
from cardgames.notebook.panel import as_html
from cardgames.notebook.playroom import Playroom


@pytest.mark.parametrize(("kind", "players"), [(OldMaid, 4), (JacksTwosEights, 2)])
def test_each_opponent_can_be_played(kind, players):
    room = Playroom(seed=1)
    room.kind.value = kind
    assert room.state.game == kind(players=players)
    room.players.value = 3
    for name in kind.bots:
        room.opponents.value = name
        assert room.state.game == kind(players=3)
        assert [type(bot) for bot in room.playing.seated.bots[1:]] == [type(kind().bot(name))] * 2
        start = room.state
        room.felt.receive({"messages": [{"id": name, "action": f"move:{start.moves()[0]}"}]})
        assert room.state is not start


def test_going_back_to_a_game_brings_its_own_opponents():
    room = Playroom(seed=1)
    room.kind.value = JacksTwosEights
    room.kind.value = OldMaid
    assert (room.state.game, room.opponents.options) == (OldMaid(players=4), tuple(OldMaid.bots))


def test_a_review_is_offered_once_the_game_is_over():
    room = Playroom(seed=1)
    assert room.review not in room._right.children
    room.to_the_end.click()
    assert room.review in room._right.children
    room.review.click()
    assert "from a starting chance" in as_html(room.things[0])
