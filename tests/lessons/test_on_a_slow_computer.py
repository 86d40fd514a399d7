"""Lesson 4 in JupyterLab, where widgets start late and the kernel is busy."""

from playwright.sync_api import expect

from cardgames.notebook.answers import Answers
from cardgames.notebook.contents import entry
from tests.lessons.lab import TOKEN, kernel_held_up, lessons_served, notebook_on, run_all, wait_until_alive
from tests.lessons.slow import play_and_slide, slow_down


def test_a_learner_predicts_plays_slides_answers_and_starts_again(page, tmp_path):
    slow_down(page)
    with lessons_served(tmp_path) as server:
        page.goto(f"{server.url}/lab/tree/{entry(4).file}?token={TOKEN}")
        notebook = notebook_on(page)
        wait_until_alive(page)
        prediction = notebook.locator(".kit-prediction").first
        choices = prediction.get_by_role("radio")
        with kernel_held_up(server):
            choices.nth(0).check()
            page.keyboard.press("ArrowDown")
            prediction.get_by_role("button", name="Lock it in").click()
        prediction.get_by_text(f"You predicted: {entry(4).choices[1]}").wait_for()

        run_all(page)  # Now every table and chart starts at once.
        play_and_slide(page)

        exercise = notebook.locator(".kit-question").first
        sentence = notebook.locator(".kit-question textarea")
        with kernel_held_up(server):
            exercise.get_by_label("Your answer").press_sequentially("0,30")
            page.keyboard.press("Enter")
            sentence.press_sequentially("Fewer\ncards")
            notebook.get_by_label("Your name").press_sequentially("Zoë")
            notebook.get_by_role("button", name="Make my file").dispatch_event("click")  # as a finger does
        notebook.get_by_text("Your file is ready").wait_for()
        expect(exercise).to_contain_text("Right!")
        handed_in = (tmp_path / "lessons/answers-to-hand-in-Zoë.txt").read_text(encoding="utf-8-sig")
        for words in ("Answers of Zoë", "Answer: 0,30\n    Right, after 1 check.", "Fewer\n    cards\n"):
            assert words in handed_in

        notebook.get_by_role("button", name="Reset this lesson").click()
        notebook.get_by_role("button", name="Yes, clear them").click()
        notebook.get_by_text("Cleared.").wait_for()
        expect(prediction.get_by_role("radio", checked=True)).to_have_count(0)
        choices.nth(1).check()
        prediction.get_by_role("button", name="Lock it in").click()
        prediction.get_by_text(f"You predicted: {entry(4).choices[1]}").wait_for()
        expect(sentence).to_have_value("")
        assert list(Answers(4, tmp_path / "lessons").given) == ["prediction"]
