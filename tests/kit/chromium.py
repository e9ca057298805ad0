"""A supervisor at a real browser."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect, sync_playwright

from practicum.core.store import staff

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
).split()

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")


def browse(school, walk, width=1280, refusals=(), supervisor=None):
    """Sign in, and hand `walk` the page. Any error but the HTTP statuses in `refusals` fails.

    Playwright runs an event loop of its own, so it gets a thread that no async test shares.
    """
    faults = []

    def hear(message):
        is_meant = any(f"status of {status}" in message.text for status in refusals)
        if message.type == "error" and not is_meant:
            faults.append(message.text)

    def watch(page):
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", hear)
        page.on("request", lambda r: r.url.startswith(school.address) or faults.append(r.url))
        page.on("dialog", lambda dialog: dialog.accept())

    def run():
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
            context = browser.new_context(viewport={"width": width, "height": 800})
            context.set_default_timeout(90_000)
            expect.set_options(timeout=90_000)
            context.on("page", watch)
            page = context.new_page()
            sign_in(school, page, supervisor)
            walk(page)
            browser.close()
            assert faults == []

    with ThreadPoolExecutor(1) as thread:
        thread.submit(run).result()


def sign_in(school, page, supervisor=None):
    page.goto(staff.offer_link(school.store, supervisor or school.supervisor, school.address))
    press(page, "Sign in")


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def press(page, name, within=None):
    with page.expect_navigation():
        (within or page).get_by_role("button", name=name, exact=True).click()


def follow(page, name, within=None):
    with page.expect_navigation():
        (within or page).get_by_role("link", name=name, exact=True).first.click()


def overflow(page):
    """Return how many pixels the page is wider than its window."""
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")
