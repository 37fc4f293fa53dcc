"""The charts, and the report in a real browser with no network."""

import shutil
from contextlib import contextmanager

import pytest
from helpers import VEGETABLES, load_rows

from sqlmine.presentation import overview


@pytest.fixture
def opened():
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("needs chromium on the PATH")
    from playwright.sync_api import sync_playwright

    @contextmanager
    def open_page(path):
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=chromium)
            page, faults = browser.new_context(offline=True).new_page(), []
            page.on(
                "console", lambda message: message.type == "error" and faults.append(message.text)
            )
            page.on("pageerror", faults.append)
            page.on("dialog", faults.append)
            page.on(
                "request", lambda request: request.url.startswith("file:") or faults.append(request)
            )
            page.set_default_timeout(15_000)
            page.goto(path.as_uri())
            page.wait_for_selector("body[data-ready]")
            yield page
        assert faults == []

    return open_page


def column(page, place):
    return page.locator(f"#rules td:nth-child({place})").all_inner_texts()


def test_filters_and_sorting(db, opened, tmp_path):
    result = db.mine(VEGETABLES, min_count=4)
    with opened(result.report(output=tmp_path / "rules.html")) as page:
        assert page.locator("#charts canvas:visible").count() == 4
        assert len(column(page, 1)) == len(result.rules(redundant=False))
        assert (
            column(page, 1)[0]
            == "Of 5 transactions with broccoli, 4 (80.0%) also have green peppers, against 35.7% overall."
        )
        page.uncheck("[name=distinct]")
        page.get_by_text("17 of 17 rules").wait_for()
        chart = page.locator(".items canvas").screenshot()
        page.fill("[name=item]", "SQUASH")
        page.fill("[name=confidence]", "80")
        page.get_by_text("4 of 17 rules").wait_for()
        page.click("th[data-sort=confidence]")
        assert column(page, 3) == ["85.7%", "83.3%", "80.0%", "80.0%"]
        assert page.locator(".items canvas").screenshot() != chart
        page.fill("[name=lift]", "99")
        page.get_by_text("0 of 17 rules").wait_for()


def test_groups_text_and_a_cut(db, connection, opened, tmp_path, monkeypatch):
    monkeypatch.setattr(overview, "MOST_RULES", 3)
    nasty = "</script><script>alert(1)</script><img src=x onerror=alert(2)> $data"
    rows = [(store, 1, item) for store in ("<b>", "south") for item in (nasty, store)]
    load_rows(
        connection,
        [*rows, ("<b>", 2, "tea"), ("<b>", 3, "tea"), ("south", 2, "tea")],
        ["store", "basket", "item"],
    )
    result = db.mine("sales", by="store", min_count=1, name="<i>")
    with opened(result.report(output=tmp_path / "rules.html")) as page:
        assert page.inner_text("h1") == "Rules in <i>"
        assert "only the top 3" in page.inner_text("#headline")
        assert all(nasty in text for text in column(page, 1))
        page.select_option("[name=group]", label="store south")
        page.get_by_text("1 of 3 rules").wait_for()


def test_lags_get_their_curve(db, opened, tmp_path):
    log = "SELECT range AS day, CASE WHEN hash(range) % 9 = 0 THEN 'storm' WHEN hash(range - 2) % 9 = 0 THEN 'candles' ELSE 'calm' END AS item FROM range(900)"
    result = db.lags(query=log, time="day", max_lag=4)
    assert "storm → candles" in result.plot("lags")._rendered("svg")
    with opened(result.report(output=tmp_path / "rules.html")) as page:
        assert page.locator(".lags canvas").is_visible()
        assert "storm was followed by candles" in page.inner_text("#rules")


@pytest.mark.parametrize("kind", ["scatter", "network", "matrix", "items"])
def test_plots(db, kind, tmp_path):
    chart = db.mine(VEGETABLES, min_count=4).plot(kind, output=tmp_path / "chart.svg")
    assert "asparagus" in (tmp_path / "chart.svg").read_text()
    assert chart._repr_png_().startswith(b"\x89PNG")


def test_the_commands(cli, shop):
    cli("mine", "sales", "--db", shop, "--min-count", 4)
    cli(
        "plot",
        "sales",
        "network",
        "--db",
        shop,
        "--output",
        shop.with_name("n.png"),
        "--min-lift",
        1.2,
    )
    cli("report", "sales", "--db", shop, "--output", shop.with_name("r.html"))
    assert "green peppers" in shop.with_name("r.html").read_text()
    assert "nothing to draw" in cli("plot", "sales", "lags", "--db", shop, status=2).stderr
