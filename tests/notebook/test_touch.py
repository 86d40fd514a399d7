from cardgames.display import charts


def test_swiping_over_a_chart_scrolls_the_page(new_page):
    page = new_page(has_touch=True, viewport={"width": 400, "height": 600})
    chart = charts.add_bars(charts.figure("Bars"), "abc", [1, 2, 3])
    page.set_content(
        chart.to_html(config=charts.CONFIG, full_html=False) + '<div style="height:3000px"></div>'
    )
    page.locator(".nsewdrag").wait_for()
    finger = page.context.new_cdp_session(page)
    for kind, y in [("touchStart", 280), *(("touchMove", y) for y in range(260, 99, -20))]:
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 200, "y": y}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function("scrollY > 100", timeout=20_000)
