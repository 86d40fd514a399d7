"""The browser changes only what differs between two tables, and ends up with the new one."""

from playwright.sync_api import expect

from cardgames.display.screen import script
from cardgames.table.playing import Playing
from cardgames.table.stepping import Stepping
from tests.app.clicking import OLD_MAID, SEE_IT_AS, SHEDDING, at_step, click, open_table, visit

WRONGLY_PATCHED = """(screens) => {
    const [patched, fresh] = [document.createElement("div"), document.createElement("div")];
    const shown = (root) => [...root.querySelectorAll("template, input, select")].map(
        (one) => one.value ?? one.innerHTML).join();
    return screens.filter((html) => {
        patch(patched, html);
        fresh.innerHTML = html;
        return !patched.isEqualNode(fresh) || shown(patched) !== shown(fresh);
    });
}"""
WATCH = "/step?game=old-maid&players=4&seed=7"


def screens():
    for link in OLD_MAID, SHEDDING + "&multi_card=1":
        playing = visit(Playing, link)
        for _ in range(25):
            yield click(playing, f"={playing.seated.state.moves()[0]}" if playing.to_move else "next")
    stepping = visit(Stepping, WATCH)
    for action in "next", "show:20", "seat:2", "speed:Fast", "face-up", "panel:try", "back", "last", "first":
        yield click(stepping, action)


def test_a_patched_table_is_the_same_as_a_fresh_one(page):
    page.add_script_tag(content=script().replace("export ", ""))
    assert page.evaluate(WRONGLY_PATCHED, list(screens())) == []


def test_after_a_jump_the_chart_fills_in(app, page):
    stepping = visit(Stepping, WATCH)
    page.set_content(click(stepping, "show:25", "seat:2"))
    whole = page.locator(".cg-her").inner_html()
    open_table(page, app.url + WATCH).get_by_role("slider").fill("25")
    at_step(page, 25)
    page.locator(SEE_IT_AS).select_option("C")
    expect(page.locator(".cg-near b")).to_have_text("C")
    expect(page.locator(".cg-her")).to_have_js_property("innerHTML", whole)


def test_a_step_chosen_while_the_table_is_on_its_way_is_not_lost(app, page):
    open_table(page, app.url + WATCH).get_by_role("slider").evaluate(
        """(slider) => [5, 9].forEach((step) => {
            slider.value = step;
            slider.dispatchEvent(new Event("change", {bubbles: true}));
        })"""
    )
    at_step(page, 9)


def test_a_redraw_keeps_typing_focus_and_folds_until_the_entry_is_accepted(page):
    form = '<form data-action="add"><input name="note"><details><summary>More</summary>!</details></form>'
    page.add_script_tag(content=script().replace("export ", ""))
    page.evaluate(
        "void (window.shown = new Page(document.body, {transmit: (batch) => (window.batch = batch)}))"
    )

    def redraw(html, answers):
        page.evaluate("(update) => shown.receive(update)", {"html": html, "answers": answers, "trouble": ""})

    def submit():
        note.press("Enter")
        [message] = page.evaluate("batch.messages")
        assert (message["action"], message["fields"]) == ("add", {"note": "half"})
        return message["id"]

    redraw(f"{form}<p>One</p>", {})
    note = page.get_by_role("textbox")
    page.get_by_text("More").click()
    note.fill("half")
    redraw(f"<p>One</p><p>Two</p>{form}", {})
    expect(note).to_be_focused()
    expect(page.locator("details")).to_have_attribute("open", "")
    redraw(form, {submit(): {"refused": "note"}})
    expect(note).to_have_attribute("aria-invalid", "true")
    redraw(form, {submit(): {}})
    expect(note).to_have_value("")
