"""Lesson 4 in JupyterLab, where widgets start late and the kernel is busy."""

from playwright.sync_api import expect

from cardgames.notebook.answers import Answers
from cardgames.notebook.contents import entry
from tests.lessons.lab import TOKEN, kernel_held_up, lessons_served, notebook_on, run_all, wait_until_alive
from tests.lessons.slow import play_and_slide, slow_down
from tests.lessons.viewing import prefer_notebook_view
from tests.notebook import kit


def test_a_learner_predicts_plays_slides_answers_and_starts_again(page, tmp_path):
    slow_down(page)
    prefer_notebook_view(page)
    with lessons_served(tmp_path) as server:
        page.goto(f"{server.url}/lab/tree/{entry(4).file}?token={TOKEN}")
        notebook = notebook_on(page)
        wait_until_alive(page)
        prediction = notebook.locator(".kit-prediction").first
        choices = prediction.get_by_role("radio")
        with kernel_held_up(server):
            choices.nth(0).check()
            page.keyboard.press("ArrowDown")
            prediction.get_by_role("button").click()
        prediction.locator(kit.NOTED, has_text=entry(4).choices[1]).wait_for()

        run_all(page)  # Now every table and chart starts at once.
        play_and_slide(page)

        exercise = notebook.locator(".kit-question").first
        sentence = notebook.locator(".kit-question textarea")
        with kernel_held_up(server):
            exercise.get_by_role("textbox").press_sequentially("0,30")
            page.keyboard.press("Enter")
            sentence.press_sequentially("Fewer\ncards")
            notebook.locator(kit.NAME).press_sequentially("Zoë")
            notebook.locator(kit.MAKE_FILE).dispatch_event("click")  # as a finger does
        notebook.locator(kit.FILE_IS_READY).wait_for()
        expect(exercise.locator(kit.RIGHT)).to_be_visible()
        handed_in = (tmp_path / "lessons/answers-to-hand-in-Zoë.txt").read_text(encoding="utf-8-sig")
        for words in ("Answers of Zoë", "Answer: 0,30\n    Right, after 1 check.", "Fewer\n    cards\n"):
            assert words in handed_in

        notebook.locator(kit.RESET).click()
        notebook.locator(kit.CONFIRM).click()
        notebook.locator(kit.CLEARED).wait_for()
        expect(prediction.get_by_role("radio", checked=True)).to_have_count(0)
        choices.nth(1).check()
        prediction.get_by_role("button").click()
        prediction.locator(kit.NOTED, has_text=entry(4).choices[1]).wait_for()
        expect(sentence).to_have_value("")
        assert list(Answers(4, tmp_path / "lessons").given) == ["prediction"]
