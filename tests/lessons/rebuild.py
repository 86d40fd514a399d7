"""Rebuild the stored outputs: `python -m tests.lessons.rebuild`, or with numbers for only those lessons.

A stored notebook has no widgets, only pictures and words. What would spoil the prediction is folded away.
Number 0 stands for the start page and the glossary.
"""

import ast
import io
import re
import sys
from base64 import b64encode
from html import escape, unescape

import nbformat
from nbformat.v4 import new_output
from PIL import Image
from playwright.sync_api import sync_playwright
from plotly.offline import get_plotlyjs

from cardgames.display.charts import FONT
from cardgames.notebook.editions import stamp
from cardgames.notebook.panel import HOW_TO_RUN, STYLE
from tests.browsing import find_browser
from tests.lessons.pages import PAGES
from tests.lessons.running import FOLDER, WRITTEN, code_cells, fingerprint, read, run

WIDTH, SHARPNESS = 780, 1.5
FOLD = "<details><summary><b>Made your prediction? Open this to see.</b></summary>{}</details>"
KIT = re.compile(r"import |from |lesson = |(lesson|pictures)\.\w+\(|pictures\.[A-Z]")
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


class Camera:
    def __init__(self, browser):
        self.page = browser.new_page(viewport={"width": 1000, "height": 900}, device_scale_factor=SHARPNESS)
        look = f"body {{ font: 15px/1.5 {FONT}; color: #1f2933 }} #frame {{ width: {WIDTH}px }}"
        self.page.set_content(f"<!DOCTYPE html><style>{STYLE}{look}</style><div id=frame></div>")
        self.page.add_script_tag(content=get_plotlyjs())

    def picture(self, part):
        """A PNG of a chart or drawing, in base64, and its text alternative."""
        frame = self.page.locator("#frame")
        frame.evaluate("(frame, html) => { frame.innerHTML = html }", part.get("drawing", "<div></div>"))
        if "chart" in part:
            draw = "async (frame, c) => { await Plotly.newPlot(frame.firstChild, c.data, c.layout) }"
            frame.evaluate(draw, part["chart"])
        image = Image.open(io.BytesIO(frame.screenshot(animations="disabled"))).convert("RGB")
        small = io.BytesIO()
        image = image.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=1)
        image.putpalette([255 if level > 251 else level for level in image.getpalette()])  # Keep white white.
        image.save(small, "PNG", optimize=True)
        return b64encode(small.getvalue()).decode(), part["alt"] or " ".join(frame.inner_text().split())


def only_calls_the_kit(source):
    """Imports, `lesson = ...`, `lesson.x(...)` and `pictures.x(...)`. A comment keeps any cell open."""
    try:
        statements = ast.parse(source).body
    except SyntaxError:
        return False
    lines = (ast.unparse(statement) for statement in statements)
    return not re.search(r"(^|\s)# |\blambda\b", source) and all(map(KIT.match, lines))


def outputs(result, count, camera, note):
    made = [new_output("stream", name="stdout", text=result["printed"])] if result["printed"] else []
    if "value" in result:
        made.append(new_output("execute_result", {"text/plain": result["value"]}, execution_count=count))
    if not result["parts"]:
        return made
    html, words, png = "", [], None
    for part in result["parts"]:
        if "html" in part:
            html += part["html"]
            spaced = re.sub(r"<[^>]*>", " ", re.sub(r"</?(b|i|code)>", "", part["html"]))
            words.append(" ".join(unescape(spaced).split()))
        else:
            png, alt = camera.picture(part)
            html += f'<p><img width="{WIDTH}" alt="{escape(alt)}" src="data:image/png;base64,{png}"></p>'
            words.append(alt)
    if result.get("spoils"):
        data = {"text/html": FOLD.format(html + note), "text/plain": "Make your prediction first."}
    else:
        data = {"text/html": html + note, "text/plain": "\n".join(words)}
        data |= {"image/png": png} if png else {}  # for readers that show no HTML
    return [*made, new_output("display_data", data)]


def rebuild(entry, camera):
    notebook = read(entry)
    results = run(notebook, use=False)["cells"]
    first_control = next((result for result in results if result.get("live")), None)
    for count, (cell, result) in enumerate(zip(code_cells(notebook), results, strict=True), 1):
        note = str(HOW_TO_RUN) if result is first_control else ""
        cell.outputs, cell.execution_count = outputs(result, count, camera, note), count
        cell.metadata = {"cardgames": {"fingerprint": fingerprint(cell, result)}}
        if only_calls_the_kit(cell.source):
            cell.metadata["jupyter"] = {"source_hidden": True}
    write(notebook, FOLDER / entry.file)


def write(notebook, file):
    notebook.metadata = nbformat.from_dict(METADATA)
    stamp(notebook)
    file.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    print(f"{file.name}: {file.stat().st_size / 1000:.0f} kB")


def main(numbers):
    if not numbers or "0" in numbers:
        for name, make in PAGES.items():
            write(make(), FOLDER / name)
        if numbers == ["0"]:
            return
    numbers = [number for number in numbers if number != "0"]
    known = {str(entry.number): entry for entry in WRITTEN}
    if unknown := [number for number in numbers if number not in known]:
        sys.exit(f"There is no lesson {unknown[0]}. Choose from {', '.join(known)}.")
    path = find_browser() or sys.exit(
        "No Chromium, Chrome or Edge was found. Install one, or set BROWSER_PATH."
    )
    with sync_playwright() as playwright:
        camera = Camera(playwright.chromium.launch(executable_path=path))
        for number in numbers or known:
            rebuild(known[number], camera)


if __name__ == "__main__":
    main(sys.argv[1:])
