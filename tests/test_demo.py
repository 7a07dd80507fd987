import csv
import importlib
import shutil
import socket
import sys
from urllib.parse import urlsplit

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect, sync_playwright
from tiny import SHELF
from typer.testing import CliRunner

from modeling_athena.banks import check_bank, solve_bank
from modeling_athena.cli import app
from modeling_athena.cli.demo import launch
from modeling_athena.cli.demo.layout import EXAMPLES
from modeling_athena.cli.demo.summary import render_error, render_report
from modeling_athena.explain import explain, labels
from modeling_athena.pipelines import percent

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
MARKUP = "<img src=x> <b>Al</b> has $3 and $4, ${7 * 7} {{ value }} @children. How much?"


@pytest.fixture(scope="module")
def demo(solve, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRADIO_TEMP_DIR", str(tmp_path_factory.mktemp("uploads")))
        served = launch(solve, block=False)
        yield served
        served.close()


@pytest.fixture(scope="module")
def browser():
    if BROWSER is None:
        pytest.skip("Chromium is not installed.")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def page(browser, demo):
    """Fails a test whose page raises an error, or asks for anything from elsewhere."""
    page, faults = browser.new_page(), []
    page.route(lambda url: not url.startswith(demo.local_url), lambda r: (faults.append(r.request.url), r.abort()))
    page.on("pageerror", lambda error: faults.append(error))
    page.goto(demo.local_url)
    expect(page.locator("#thoughts .answer")).to_be_visible()
    yield page
    page.close()
    assert not faults


def upload(page, path, rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    page.set_input_files("#bank input[type=file]", path)
    expect(page.locator("#bank .file-preview")).to_contain_text(path.stem)


def download(page, folder):
    with page.expect_download() as waiting:
        page.locator("#download").click()
    waiting.value.save_as(path := folder / waiting.value.suggested_filename)
    return path


def test_the_demo_is_on_loopback_and_reports_to_nobody(demo):
    assert urlsplit(demo.local_url).hostname == demo.server.config.host == "127.0.0.1"
    assert not (demo.analytics_enabled or demo.share or demo.run_history)


def test_a_taken_port_is_a_clear_error(solve):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(OSError, match="the port is taken"):
        launch(solve, port=taken.getsockname()[1])


def test_without_gradio_the_command_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "modeling_athena.cli.demo")
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    done = CliRunner().invoke(app, ["demo"])
    assert done.exit_code == 2 and "[demo]" in done.stderr


def test_every_part_of_a_summary_renders_without_a_browser(solve, tmp_path):
    bank = tmp_path / "term.csv"
    bank.write_text(f"problem,answer\n{SHELF},57\n{SHELF},75\n<b>Why?</b>,1\n")
    checked = render_report(check_bank(bank, model=solve))
    assert f"disagrees, {percent(solve(SHELF)['score'])}" in checked
    for page in (checked, render_report(solve_bank(bank, tmp_path / "solved.csv", solve))):
        assert "no quantity" in page and "<b>Why" not in page
    assert "&lt;i&gt;Sums" in render_error("<i>Sums</i>")


def test_a_typed_problem_shows_its_answer_and_thoughts_and_stays_text(page, solve):
    box, thoughts = page.locator("#problem textarea"), page.locator("#thoughts")
    box.fill(MARKUP)
    box.press("Enter")
    expect(thoughts.locator(".problem")).to_have_text(MARKUP)
    why = explain(MARKUP, solve)
    expect(thoughts.locator(".answer")).to_have_text(labels.answer(why.result))
    expect(thoughts.locator(".confidence")).to_contain_text(percent(why.result["score"]))
    expect(thoughts.locator(".steps li")).to_have_count(len(why.result["steps"]))
    expect(thoughts.locator(".heat tbody tr")).to_have_count(len(why.thoughts))
    expect(thoughts.locator("img")).to_have_count(0)

    box.fill("")
    page.get_by_role("button", name="Solve", exact=True).click()
    expect(thoughts.get_by_role("alert")).to_contain_text("The problem is empty.")

    page.set_viewport_size({"width": 375, "height": 700})
    page.get_by_role("button", name="A spare number").click()
    expect(thoughts.locator(".problem")).to_have_text(EXAMPLES["A spare number"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_bank_comes_back_checked_and_a_bad_one_says_what_to_do(page, solve, tmp_path):
    summary, check = page.locator("#summary"), page.get_by_role("button", name="Check the key")
    page.get_by_role("tab", name="Check a problem bank").click()
    check.click()
    expect(summary).to_contain_text("Upload a file first.")

    upload(page, tmp_path / "scan.pdf", [["%PDF"]])
    check.click()
    expect(summary).to_contain_text("scan.pdf: it is not a .csv")
    page.locator("#bank").get_by_label("Clear").click()

    rows = [("007", SHELF, solve(SHELF)["exact"]), ("=1+1", MARKUP, 987654), ("009", "Why?", 1)]
    upload(page, tmp_path / "term.csv", [("id", "Problem", "Answer"), *rows])
    check.click()
    expect(summary).to_contain_text(MARKUP)
    expect(summary).to_contain_text("no quantity")
    path = download(page, tmp_path)
    _, *checked = load_workbook(path).active.values
    assert path.name == "term-checked.xlsx" and [row[0] for row in checked] == ["007", "=1+1", "009"]
    assert (checked[0][3], checked[2][3]) == ("agrees", "error")

    page.locator("#bank").get_by_label("Clear").click()
    expect(page.locator("#download")).to_be_hidden()
    upload(page, tmp_path / "odd.csv", [("id", "<i>Sums</i>"), (1, SHELF)])
    check.click()
    expect(summary).to_contain_text("under Options")
    assert "<i>Sums</i>" in summary.inner_text() and "/odd.csv" not in summary.inner_text()

    page.get_by_role("button", name="Options").click()
    page.get_by_label("Problem column").fill("<i>Sums</i>")
    page.get_by_label("CSV", exact=True).check()
    page.get_by_role("button", name="Only solve").click()
    expect(summary).to_contain_text("of them sure")
    assert "athena_answer" in download(page, tmp_path).read_text("utf-8-sig")
