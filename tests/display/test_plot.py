"""The app's charts: where marks stand, and what they say of themselves."""

from math import inf, nan
from xml.etree.ElementTree import fromstring

import numpy as np
import pytest

from cardgames.analysis.estimate import Estimate
from cardgames.display.plot import Plot, Scale, slot, track

PLOT = Plot(Scale.of_labels(["A", "B"]), Scale.ruled(0, 0.5, percent=True))


@pytest.mark.parametrize(
    ("scale", "words"),
    [
        (Scale.ruled(0, 0.3, percent=True), "0% 5% 10% 15% 20% 25% 30%"),
        (Scale.ruled(-0.04, 1.04, percent=True, steps=3), "0% 50% 100%"),
        (Scale.ruled(14.8, 21.9), "16 18 20"),
        (Scale.ruled(-2e6, 1e6, steps=2), "-2,000,000 0"),
        (Scale.of_labels(["4", "", "6"]), "4 6"),
    ],
)
def test_ticks_are_round_numbers_written_out(scale, words):
    assert list(scale.ticks.values()) == words.split()


def test_a_plot_is_an_image_with_words_and_its_marks_carry_their_values():
    drawn = fromstring(PLOT.draw(PLOT.column(1, PLOT.bar(0.2), PLOT.point(0.25)), says="B & <A>"))
    assert (drawn.get("role"), drawn.get("aria-label")) == ("img", "B & <A>")
    assert [tick.text for tick in drawn.findall("*[@data-tick='across']/*")] == ["A", "B"]
    [column] = drawn.findall("*/*[@data-value]/..")
    assert column.get("style") == "left:50.00%;width:50.00%"
    marks = [(mark.get("data-shape"), mark.get("data-value"), mark.get("style")) for mark in column]
    assert marks == [("bar", "0.2", "height:40.00%"), ("diamond", "0.25", "bottom:50.00%")]


def test_only_what_runs_off_the_top_is_cut_and_it_keeps_its_value():
    tall = fromstring(PLOT.bar(0.9))
    assert (tall.get("style"), tall.get("data-value"), tall.get("data-cut")) == ("height:100.00%", "0.9", "")
    assert "data-cut" not in PLOT.bar(np.float64(0.4))
    assert "data-cut" in PLOT.whisker(Estimate(0.4, 0.3, 0.6))
    assert PLOT.whisker(Estimate(0.7, 0.6, 0.8)) is None


def test_only_an_estimate_has_an_interval():
    assert PLOT.whisker(0.2) is None and not list(fromstring(track(0.2)))
    assert fromstring(track(Estimate(0.2, 0.1, 0.4)))[0].get("style") == "left:10.0%;right:60.0%"


def test_a_line_passes_over_missing_values_and_its_band_may_be_endless():
    band, line = fromstring(PLOT.line({0: Estimate(nan, -inf, inf), 1: Estimate(0.25, 0.2, 0.3)}))
    assert set(line.get("points").split()) == {"75.00,50.00"}
    assert band.get("points") == "25.00,600.00 75.00,60.00 75.00,40.00 25.00,-400.00"


def test_a_slot_with_an_action_is_a_button():
    assert fromstring(slot(action="example:0 A")).get("data-action") == "example:0 A"
    assert [fromstring(one).tag for one in (slot(action="example"), slot())] == ["button", "div"]
