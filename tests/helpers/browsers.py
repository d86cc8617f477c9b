"""Chromium and Firefox behind one small interface, for the tests of the report."""

import os
import shutil
import time

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

# Only a failing test waits this long, so a busy machine costs nothing else.
PATIENCE = 30

CHROMIUM_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--disable-smooth-scrolling",
    "--disable-ipc-flooding-protection",
    "--host-resolver-rules=MAP * ~NOTFOUND",
)
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "general.smoothScroll": False,
    "dom.navigation.navigationRateLimit.count": 0,
    # Chromium's system is light, so that the tests see both.
    "layout.css.prefers-color-scheme.content-override": 0,
}


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not on the PATH; .ci/run installs it"
    return found


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "chromium-browser")
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    for flag in (*CHROMIUM_FLAGS, *as_root):
        options.add_argument(flag)
    options.enable_bidi = True
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    options.enable_bidi = True
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


class Page:
    def __init__(self, driver):
        self.driver, self.complaints = driver, []
        driver.set_script_timeout(10 * PATIENCE)
        driver.script.add_console_message_handler(lambda entry: self.complaints.append(entry.text))
        driver.script.add_javascript_error_handler(lambda entry: self.complaints.append(entry.text))

    def open(self, file, address="", width=1400, height=850):
        self.driver.get("about:blank")
        self.resize(width, height)
        self.driver.get(file.as_uri() + address)
        self.settle()
        return self

    def resize(self, width, height=850):
        context, viewport = self.driver.current_window_handle, {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(context=context, viewport=viewport)
        self.settle()

    def settle(self):
        """Scroll and resize events arrive with the next frame."""
        self.ask("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def ask(self, expression, *values):
        """`$` and `$$` take selectors, and `values` are `arguments`."""
        helpers = (
            "const $ = (s) => document.querySelector(s), "
            "$$ = (s) => [...document.querySelectorAll(s)];"
        )
        return self.driver.execute_script(f"{helpers} return {expression}", *values)

    def until(self, expression, *values):
        deadline = time.monotonic() + PATIENCE
        while not self.ask(f"Boolean({expression})", *values):
            assert time.monotonic() < deadline, f"never true: {expression} {values}"
            time.sleep(0.03)

    def shown(self, selector):
        """The text of each match that is neither hidden nor folded away."""
        text = "e.textContent.replace(/\\s+/g, ' ').trim()"
        visible = "$$(arguments[0]).filter(e => e.checkVisibility())"
        return self.ask(f"{visible}.map(e => {text})", selector)

    def click(self, selector):
        element = self.driver.find_element(By.CSS_SELECTOR, selector)
        self.ask("arguments[0].scrollIntoView({block: 'center', inline: 'center'})", element)
        element.click()

    def press(self, *keys):
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def press_back(self):
        chain = ActionChains(self.driver, duration=0)
        chain.key_down(Keys.SHIFT).send_keys(Keys.TAB).key_up(Keys.SHIFT).perform()

    def fill(self, selector, text):
        """As pasting does, or choosing an option."""
        self.ask(
            "['input', 'change'].forEach(name => "
            "Object.assign($(arguments[0]), {value: arguments[1]}).dispatchEvent(new Event(name)))",
            selector,
            text,
        )
