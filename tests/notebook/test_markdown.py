"""Words may be marked up, and all else stays as it was typed."""

from html import escape

import pytest

from cardgames.notebook.markdown import inline, prose, unmarked
from cardgames.notebook.markup import Grid


@pytest.mark.parametrize(
    "text",
    ["2*3*4", "2 * 3 * 4", "a*b*c", "½*½*½", "(1/2)*(1/3)*(1/4)", "2**3**2", "2 ** 3 ** 2", "3!*2!*1", "a`b"],
)
def test_arithmetic_stays_text(text):
    assert inline(text) == unmarked(text) == text
    assert inline(f"*Is* **{text}** odd?") == f"<i>Is</i> <b>{text}</b> odd?"
    assert unmarked(f"*Is* **{text}** odd?") == f"Is {text} odd?"


def test_marks_nest_and_code_keeps_its_stars():
    assert inline("(**all *of* `it`**)") == "(<b>all <i>of</i> <code>it</code></b>)"
    assert inline("这是**重要**的") == "这是<b>重要</b>的"
    assert unmarked("Use `x ** 0.5` or `*x*`.") == "Use x ** 0.5 or *x*."


def test_text_stays_text():
    assert prose("<img src=x> **a** `*b*`") == "<p>&lt;img src=x&gt; <b>a</b> <code>*b*</code></p>"
    assert prose("- one\n- two") == "<ul><li>one</li><li>two</li></ul>"
    assert "<script" not in Grid(["<script>"], [["<script>"]])._repr_html_()


@pytest.mark.parametrize(
    "text",
    [
        "<script>go()</script>",
        "[here](javascript:go())",
        "![a card](https://example.org/card.png)",
        "<https://example.org>",
        "[1]: a note",
        "&lt; &amp; &#42;",
        "__name__ and _x_",
        r"A \ B, or \(x\)",
        "(1/2)*√2*√3 and 50%*.5*-2",
        "12. That is all",
        "# of jacks",
        "> 3",
        "+ 1",
        "---",
    ],
)
def test_the_rest_of_markdown_stays_as_typed(text):
    html = escape(text, quote=False)
    assert unmarked(text) == text
    assert inline(text) == html
    assert prose(f"One\n\n{text}") == f"<p>One</p><p>{html}</p>"
    assert prose(f"- One\n{text}") == f"<ul><li>One\n{html}</li></ul>"


def test_a_string_in_triple_quotes_may_be_indented():
    text = """Try this.

        ```python
        if a < b:
            go()
        ```

        Then stop.
    """
    assert prose(text) == "<p>Try this.</p><pre><code>if a &lt; b:\n    go()</code></pre><p>Then stop.</p>"
