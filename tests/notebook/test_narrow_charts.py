"""A chart's words stay readable, even at the width that a phone leaves it."""

import json
from itertools import combinations

from plotly.offline import get_plotlyjs

from cardgames.analysis.estimate import Estimate
from cardgames.display import charts
from cardgames.display.package_files import text_of

WIDTH = 270
BOXES = """async ([figure, width]) => {
    fit(figure, width);
    const plot = await Plotly.newPlot(document.body.appendChild(document.createElement("div")), figure);
    const { x } = plot.getBoundingClientRect();
    const words = [...plot.querySelectorAll(".gtitle, .xtitle, .xtick text, .legendtext, .bartext")];
    const boxes = words.map((each) => each.getBoundingClientRect());
    plot.remove();
    return boxes.map((box) => [box.left - x, box.right - x, box.top, box.bottom]);
}"""


def test_no_words_overlap_or_are_cut_off(page):
    page.add_script_tag(content=get_plotlyjs())
    page.add_script_tag(content=text_of("notebook/narrow.js"))
    for labels in range(1, 21), range(1, 9), [f"against a player of kind {kind}" for kind in "ABC"]:
        chart = charts.figure(
            "A title that is far too long for one line of a phone",
            x="An axis whose title is much too long as well, by far",
            percent=True,
            top=1,
        )
        charts.add_bars(chart, labels, [0.505] * len(labels), "a long name for the bars, which must wrap too")
        charts.add_level(chart, 0.25, "a fair share").update_xaxes(dtick=1)
        boxes = page.evaluate(BOXES, [json.loads(chart.to_json()), WIDTH])
        assert len(boxes) >= 10 and all(left >= 0 and right <= WIDTH for left, right, _, _ in boxes)
        for a, b in combinations(boxes, 2):
            assert min(a[1], b[1]) <= max(a[0], b[0]) or min(a[3], b[3]) <= max(a[2], b[2])


def test_a_level_crosses_no_value(page):
    page.add_script_tag(content=get_plotlyjs())
    shares = [Estimate.share(hits, 2000) for hits in range(800, 1040, 20)]
    chart = charts.add_bars(charts.figure("Bars", percent=True, top=0.7), range(len(shares)), shares)
    figure = json.loads(charts.add_level(chart, 0.5, "half").to_json())
    page.evaluate("(figure) => Plotly.newPlot(document.body, figure).then(() => null)", figure)
    level = page.locator(".shapelayer path").bounding_box()
    values = [value.bounding_box() for value in page.locator(".bartext").all()]
    assert len(values) == len(shares)
    assert not [box for box in values if box["y"] + 2 < level["y"] < box["y"] + box["height"] - 2]
