"""Times the staff page: rendering it, then opening, sorting and filtering it in Chromium.

Run `python -m benchmarks.staff_page` for made-up classes, or add the path of a results.json.
"""

import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from grader.outputs.html.staff import render_index
from grader.outputs.results_file import read_results
from grader.results import Gradebook
from tests.reports.records import CHROMIUM_FLAGS, large_class

GOAL_SECONDS = 2
ROUNDS = 3
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def browse(browser: Browser, file: Path) -> list[float]:
    """Wall seconds until the result of each action is painted."""
    page = browser.new_page(offline=True)
    actions = [
        lambda: page.goto(file.as_uri()),
        lambda: page.evaluate("document.querySelector('thead .number button').click()"),
        lambda: page.locator("search input").fill("1"),
    ]
    seconds = []
    for action in actions:
        start = time.perf_counter()
        action()
        page.evaluate(PAINTED)
        seconds.append(time.perf_counter() - start)
    page.close()
    return seconds


def measure(browser: Browser, book: Gradebook, file: Path) -> float:
    start = time.process_time()
    size = file.write_bytes(render_index(book).encode())
    rendering = time.process_time() - start
    rounds = [browse(browser, file) for _ in range(ROUNDS)]
    opening, sorting, filtering = map(median, zip(*rounds, strict=True))
    print(
        f"{len(book.submissions)} submissions, {size / 1e6:.1f} MB: render {rendering:.2f} s CPU,"
        f" open {opening:.2f} s, sort {sorting:.2f} s, filter {filtering:.2f} s"
    )
    return opening


def main() -> int:
    books = [read_results(Path(name)) for name in sys.argv[1:]]
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        chromium = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        slowest = max(
            measure(browser, book, Path(folder, "index.html"))
            for book in books or map(large_class, (20, 500, 2000))
        )
    return int(slowest > GOAL_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
