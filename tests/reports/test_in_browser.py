import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.reports.records import (
    CHROMIUM_FLAGS,
    class_with_text,
    gradebook,
    small_class,
    submission,
    write_pages,
)

STUDENT = "students/team10.html"
UNFOLD = "document.querySelectorAll('details').forEach(each => each.open = true)"
MARKUP = (
    "\"'></title></style></script></svg></pre><img id=planted src=planted.png onerror=alert(1)>"
    "<script>alert(2)</script>{{ 7*7 }}&lt;<!--"
)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        stop = pytest.fail if "CI" in os.environ else pytest.skip
        stop("the browser tests need `chromium` on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens one of a gradebook's pages. Any error, dialog or request fails the test."""
    contexts, incidents = [], []

    def note_request(request):
        if not (request.is_navigation_request() and request.url.startswith(tmp_path.as_uri())):
            incidents.append(request.url)

    def open_page(book, file="index.html", **options):
        write_pages(book, tmp_path)
        contexts.append(browser.new_context(offline=True, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: incidents.append(message.text))
        page.on("pageerror", incidents.append)
        page.on("dialog", lambda dialog: (incidents.append(dialog.message), dialog.dismiss()))
        page.on("request", note_request)
        page.goto((tmp_path / file).as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert incidents == []


def names(page):
    return page.locator("#grades tbody tr:visible th a").all_inner_texts()


def test_sorting_is_by_number_and_works_by_keyboard(visit):
    page = visit(small_class())
    total = page.get_by_role("button", name="Total")
    total.press("Enter")
    assert names(page) == ["fast", "table", "team2", "team10", "zipped"]
    total.press("Enter")
    assert names(page) == ["zipped", "team10", "team2", "fast", "table"]
    page.get_by_role("button", name="Submission", exact=True).click()
    assert names(page) == ["fast", "table", "team2", "team10", "zipped"]
    expect(page.locator("[aria-sort=ascending]")).to_have_text("Submission")


def test_filtering_by_name_and_by_flag(visit):
    page = visit(small_class())
    page.get_by_label("Find").fill("example ZOE")
    assert names(page) == ["team10"]
    page.get_by_label("Find").fill("")
    page.get_by_label("Show").select_option("similar")
    assert names(page) == ["team10", "team2"]
    page.get_by_label("Show").select_option("*")
    page.get_by_label("Find").fill("ta")
    assert names(page) == ["table"]
    expect(page.locator("search output")).to_have_text("1 of 5 shown")


def test_stepping_through_a_tour(visit):
    figure = visit(small_class(), STUDENT).locator(".failure[open] figure")
    numbers = figure.locator(".numbers text:visible")
    expect(numbers).to_have_count(11)
    figure.get_by_role("slider").press("Home")
    figure.get_by_role("slider").press("ArrowRight")
    figure.get_by_role("button", name="Next step").click()
    expect(numbers).to_have_text(["1", "2", "3"])
    expect(figure.locator(".route")).to_have_attribute("points", "0,0 64,32 0,64")
    figure.get_by_role("button", name="Previous step").click()
    expect(figure.locator("output")).to_have_text("Step 2 of 11")


def test_copying_the_replay_command(visit):
    page = visit(small_class(), STUDENT, permissions=["clipboard-read", "clipboard-write"])
    page.locator(".next .copyable button").click()
    expect(page.locator(".next .copyable button")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == 'python grade.py replay knights knightsTour "[4, 5]"'


def test_a_similar_passage_leads_to_its_line(visit):
    page = visit(small_class())
    page.locator(".pair summary").click()
    left, right = (side.bounding_box() for side in page.locator(".sides .code").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] < right["x"]
    page.locator(".sides a").last.click()
    expect(page.locator(":target")).to_have_text("def extend(board, row, col, step):")
    expect(page.locator(":target")).to_be_in_viewport()


def test_markup_stays_text_even_without_the_content_policy(visit):
    page = visit(class_with_text(MARKUP), bypass_csp=True)

    def check(least):
        page.evaluate(UNFOLD)
        assert page.locator("#planted, img").count() == 0
        assert page.locator("script").count() == 1
        assert page.locator("body").inner_text().count(MARKUP) >= least
        expect(page.locator("figure svg").first).to_have_attribute("aria-label", MARKUP)

    check(least=30)
    page.locator("#grades tbody a").first.click()
    expect(page.locator("h1")).to_have_text(MARKUP)
    check(least=30)
    page.locator(".trace a").first.click()
    expect(page.locator(":target")).to_have_text(MARKUP)


@pytest.mark.parametrize("file", ["index.html", STUDENT])
def test_axe_finds_nothing_in_light_or_dark(visit, file):
    page = visit(small_class(), file)
    page.evaluate(UNFOLD)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize("file", ["index.html", "students/long.html"])
def test_a_phone_never_scrolls_sideways(visit, file):
    long = submission("w" * 200, 2, 4, report="students/long.html")
    page = visit(gradebook([long]), file, viewport={"width": 320, "height": 640})
    page.evaluate(UNFOLD)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_without_scripts_it_reads_the_same_and_shows_no_dead_control(visit):
    page = visit(small_class(), java_script_enabled=False)
    assert len(names(page)) == 5
    assert page.locator("button:visible, input:visible").count() == 0
    page.locator("#grades").get_by_role("link", name="team10").click()
    expect(page.locator(".next .numbers text:visible")).to_have_count(11)
    expect(page.locator(".failing")).to_be_visible()
    expect(page.locator(".cases li").first).to_be_hidden()
    assert page.locator("button, input").count() == 0


def test_print_unfolds_the_failures_in_dark_ink(visit):
    page = visit(small_class(), STUDENT, color_scheme="dark")
    folded = page.locator(".failure .message", has_text="Move 3 to 4")
    assert not folded.evaluate("message => message.checkVisibility()")
    page.emulate_media(media="print")
    assert folded.evaluate("message => message.checkVisibility()")
    expect(folded).to_have_css("color", "rgb(27, 30, 35)")
    expect(page.locator(".stepper").first).to_be_hidden()
