"""The chat page, in headless Chromium."""

import shutil

import pytest
from fastapi import FastAPI
from playwright.async_api import async_playwright, expect

from felicity.agent import Agent
from felicity.agent.server import create_app

MARKUP = "🍕 <img src=x onerror=alert(1)> {name}"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
ROWS = [
    {"name": MARKUP, "area": "north", "price": 7},
    {"name": "Oak House", "area": "north", "price": 9},
    {"name": "Elm Lodge", "area": "south", "price": 12},
    {"name": "Ash Court", "area": "south", "price": 15},
]


@pytest.fixture
async def page():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield await browser.new_page()
        await browser.close()


async def type_in(page, text):
    replies = page.locator(".bot")
    before = await replies.count()
    await page.keyboard.type(text)
    await page.keyboard.press("Enter")
    await expect(replies).to_have_count(before + 1)
    return replies.last


async def test_a_visit_by_keyboard_then_by_phone(listen, page, plain_stages):
    """One visit, since a browser is slow to start. The app is mounted under a prefix, and has a token."""
    bot = create_app(Agent.from_table(ROWS, name="inns", **plain_stages | {"style": "rsa"}), token="secret")
    host = FastAPI(lifespan=bot.router.lifespan_context)
    host.mount("/bot", bot)
    url = f"{(await listen(host)).base_url}/bot/"
    surprises = []
    page.on("pageerror", lambda error: surprises.append(error))
    page.on("dialog", lambda dialog: surprises.append(dialog))
    page.on("request", lambda request: request.url.startswith(url) or surprises.append(request.url))

    await page.goto(url)
    await page.get_by_label("token").fill("secret")
    await page.keyboard.press("Enter")
    await page.get_by_role("button", name="area is north").press("Enter")
    await expect(page.locator(".bot mark").last).to_have_text("Oak House")  # offsets hold after an emoji
    await expect(page.locator("#rows td").first).to_have_text(MARKUP)
    await expect(page.locator("#stages summary b")).to_have_text(["Detect", "Query", "Map", "Fill", "Style"])

    await page.get_by_label("Age", exact=False).first.select_option("75")
    await page.get_by_label("Gender").select_option("female")
    await page.get_by_label("Message").focus()
    await expect(await type_in(page, "price of Elm Lodge <script>throw window</script>")).to_contain_text("12")
    await expect(page.locator(".user").last).to_contain_text("<script>")
    await expect(page.locator("#belief .target")).to_contain_text("elderly")
    await page.keyboard.press("Shift+Tab")
    await expect(page.get_by_role("tooltip")).to_contain_text("price")
    await expect(page.locator("td.lit")).to_have_text("12")
    await page.locator(".bot mark").first.hover()
    await expect(page.get_by_role("tooltip")).to_have_text("Calculated")

    await page.set_viewport_size({"width": 360, "height": 640})
    await page.route("**/v1/respond", lambda route: route.abort(), times=1)
    await page.get_by_label("Message").focus()
    await expect(await type_in(page, "show all")).to_contain_text("cannot be reached")
    await page.get_by_role("button", name="Try again").click()
    await expect(page.locator(".bot").last).to_contain_text(MARKUP)
    await page.get_by_role("button", name="Details").click()
    await expect(page.locator("#rows")).to_be_in_viewport()
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
    assert (await page.locator("body img, body script").count(), surprises) == (0, [])
