"""A browser that reaches only loopback, for the tests of the panel."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

AXE = Path(__file__).parents[2] / ".ci/tools/node_modules/axe-core/axe.min.js"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
ONLY_LOOPBACK = "--host-resolver-rules=MAP tienda.example 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


@pytest.fixture(scope="module")
def browser():
    if (chromium := shutil.which("chromium")) is None:
        pytest.skip("there is no chromium on PATH")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=[*QUIET, ONLY_LOOPBACK])
        yield browser
        browser.close()


def say(page, message):
    field, turns = page.get_by_role("textbox", name="Mensaje"), page.locator(".turn")
    expect(field).to_be_visible()
    page.locator("tertulia-chat").evaluate("chat => chat.ready")
    turn = turns.nth(turns.count())
    field.fill(message)
    field.press("Enter")
    expect(turn.locator(".actions")).to_be_visible()
    return turn
