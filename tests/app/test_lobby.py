"""The lobby's widgets, without a browser."""

import pytest
from streamlit.testing.v1 import AppTest

import cardgames as cg
from cardgames.screens.offers import table_sizes


def choose_rules(players):
    import streamlit as st

    from cardgames import OldMaid
    from cardgames.app import options

    st.session_state["game"] = OldMaid(players, **options.rules(OldMaid, players, "play"))


def test_the_games_are_asked_how_many_can_play():
    assert table_sizes(cg.OldMaid) == [2, 3, 4, 5, 6]
    assert table_sizes(cg.JacksTwosEights) == [2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("players", "maids", "left_out"), [(5, 1, set()), (6, 1, {1}), (2, 2, {13}), (6, 2, {13})]
)
def test_every_deck_on_offer_can_be_dealt(players, maids, left_out):
    page = AppTest.from_function(choose_rules, args=[players], default_timeout=60).run()
    page.toggle("play old-maid maids").set_value(maids == 2).run()
    dealt = set()
    for place in range(len(page.selectbox("play old-maid ranks").options)):
        assert not page.selectbox("play old-maid ranks").select_index(place).run().exception
        dealt.add(page.session_state["game"].ranks)
    assert dealt == set(range(1, 14)) - left_out
