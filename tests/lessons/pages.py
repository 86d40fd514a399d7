"""The two notebooks that are made from the registry of lessons. `rebuild` writes them."""

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from cardgames.notebook import glossary, progress
from cardgames.notebook.contents import CONTENTS_PAGE, GLOSSARY

WELCOME = f"""# Cards and chance

Each lesson answers a question that a card player might ask, in 20 to 40 minutes. You make a prediction, \
play, experiment, and find out.

The numbers are only names. Some lessons build on others, so pick a route and follow it. \
Stuck on a word? See the [glossary]({GLOSSARY}).\
"""
START = "from cardgames.notebook.start_page import StartPage\n\nstart = StartPage()\nstart"
HOW = """## How a lesson works

1. Open a lesson. It comes alive in a few seconds.
2. Make your prediction and lock it in. **Continue** takes you on, one part at a time.
3. Play, move the sliders, and try the exercises. Wrong answers cost nothing.

You need no programming. If you are curious, **Show the code** is in the **Menu**. \
Change a number in it, and press **Shift+Enter** to run it."""
HELP = """## If something goes wrong

| What you see | What to do |
|:--|:--|
| There are no buttons, or they do nothing | Reload the page. If there is no green bar at the top, \
run every cell from Jupyter's **Run** menu. |
| An error after you changed some code | Click **Undo my change**, above the code that you changed. |
| Your code never ends | Click **Stop it** if that appears, or else reload the page. Then mend it. |
| You want to start over | Click **Reset this lesson** at the end of the lesson. |

Your answers are saved as you go, in the folder `my-answers`. **Make my file**, in any lesson's **Menu**, \
puts them all in one file for your teacher."""


def start_page():
    start = new_code_cell(START, metadata={"jupyter": {"source_hidden": True}})
    start.outputs = [new_output("display_data", {"text/markdown": progress.for_anyone()})]
    return _notebook([new_markdown_cell(WELCOME), start, new_markdown_cell(HOW), new_markdown_cell(HELP)])


def glossary_page():
    texts = [f"# Glossary\n\nEach word has one meaning in this course. [All lessons]({CONTENTS_PAGE})"]
    for heading, terms in glossary.parts().items():
        texts += [f"## {heading}", *map(_entry, terms)]
    return _notebook(list(map(new_markdown_cell, texts)))


def _entry(term):
    source = f" ([Lesson {term.lesson.number}]({term.lesson.file}))" if term.lesson else ""
    return f"### {term.word}\n\n{term.explained}{source}\n\n*Example:* {term.example}"


def _notebook(cells):
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
    return new_notebook(cells=cells)


PAGES = {CONTENTS_PAGE: start_page, GLOSSARY: glossary_page}
