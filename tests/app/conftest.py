from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from tests.browsing import serving
from tests.downloading import downloads
from tests.site.building import build_once
from tests.site.visiting import hosted, patiently

# These also run against the site's app. Each start of Python there takes seconds, so they are a choice.
IN_BOTH_HOSTS = {
    "test_a_phone_gets_its_own_days_puzzles_and_keeps_the_result",
    "test_the_bar_fits_a_phone_and_leads_to_every_page",
    "test_one_click_starts_a_game_and_the_options_reach_it",
    "test_two_people_on_one_phone_see_only_their_own_hands",
    "test_names_and_forfeits_stay_text",
    "test_saving_and_opening",
    "test_rules_opens_on_the_game_and_a_reload_there_keeps_it",
    "test_a_bar_or_the_keyboard_leads_to_an_example_and_back",
    "test_the_expert_can_be_stopped",
    "test_a_dropped_folder_is_marked_for_this_visitor_alone",
    "test_a_zip_at_the_limit_arrives_and_its_rows_can_be_split",
    "test_it_offers_the_printables_and_every_lessons_links",
    "test_a_reload_keeps_the_picked_questions",
    "test_the_vote_and_the_odds_lab_open_at_their_lesson",
}


def pytest_generate_tests(metafunc):
    if metafunc.function.__name__ in IN_BOTH_HOSTS:
        metafunc.parametrize(
            "app", ["in_streamlit", pytest.param("on_the_site", marks=downloads)], indirect=True
        )


@pytest.fixture
def app(request):
    host = getattr(request, "param", "in_streamlit")
    with patiently() if host == "on_the_site" else nullcontext():
        yield request.getfixturevalue(host)


@pytest.fixture(scope="session")
def in_streamlit():
    """One server for all tests. None of them may leave a traceback in its output."""
    with serving("-m", "cardgames", "app", "--port", "{port}", "--no-browser") as server:
        yield server
        assert "Traceback" not in server.output(), server.output()


@pytest.fixture(scope="session")
def on_the_site(tmp_path_factory):
    with hosted(build_once(tmp_path_factory)) as site:
        yield SimpleNamespace(url=f"{site}app")
