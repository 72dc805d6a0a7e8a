// Playwright drives only its own builds of Firefox and WebKit, so Debian's are driven through WebDriver. A test that
// uses them is run by offline.sh.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, afterEach, before, describe } from "node:test";

import type * as Selenium from "selenium-webdriver";
import type * as Remote from "selenium-webdriver/remote.js";

import { packages, project } from "./browser.ts";

const require = createRequire(packages);
export const { Builder, By, error, Key } = require("selenium-webdriver") as typeof Selenium;
const { DriverService } = require("selenium-webdriver/remote") as typeof Remote;

const engines = {
  Firefox: {
    driver: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: "/usr/lib/firefox-esr/firefox-esr" } },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};
export type Engine = keyof typeof engines;

const patience = 90_000;

/** A window of Firefox or WebKit. */
export class Tab {
  readonly driver: Selenium.WebDriver;

  constructor(driver: Selenium.WebDriver) {
    this.driver = driver;
  }

  /** Loads an address, even one that differs from the last only after its #. */
  async visit(address: string): Promise<void> {
    await this.expectNoErrors();
    await this.driver.get("about:blank");
    await this.driver.get(address);
    await this.evaluate(() => {
      const escaped: string[] = [];
      Object.assign(window, { escaped });
      addEventListener("error", ({ message }) => escaped.push(message));
      addEventListener("unhandledrejection", ({ reason }) => escaped.push(String(reason)));
    });
  }

  /** Runs a function in the page. It sees only its arguments, which are JSON or elements. */
  evaluate<Result>(work: (...values: never[]) => Result, ...values: unknown[]): Promise<Awaited<Result>> {
    return this.driver.executeScript(work, ...values);
  }

  /** Waits until the page shows an element that a CSS selector or a locator matches. */
  find(selector: string | Selenium.By): Promise<Selenium.WebElement> {
    const firstShown = async () => {
      for (const element of await this.driver.findElements(typeof selector === "string" ? By.css(selector) : selector))
        if (await this.evaluate((found: Element) => found.getClientRects().length > 0, element)) return element;
      return undefined;
    };
    // The page may replace an element between those two requests.
    const look = () =>
      firstShown().catch((failure: unknown) => {
        if (!(failure instanceof error.StaleElementReferenceError)) throw failure;
        return undefined;
      });
    return this.driver.wait<Selenium.WebElement>(look, patience, `nothing matches ${selector.toString()}`, 40);
  }

  /** Presses the button that has this caption. */
  async press(caption: string): Promise<void> {
    await (await this.find(By.xpath(`//button[. = "${caption}"]`))).click();
  }

  /** Fails if the page has let an error escape since it was loaded. */
  async expectNoErrors(): Promise<void> {
    const escaped = await this.evaluate(() => (window as { escaped?: string[] }).escaped?.splice(0) ?? []);
    assert.deepEqual(escaped, []);
  }
}

/** Starts a browser with nothing stored. */
export async function startEngine(engine: Engine): Promise<{ tab: Tab; stop: () => Promise<void> }> {
  const home = mkdtempSync(path.join(tmpdir(), "sandglyph-"));
  const env = {
    DISPLAY: process.env.DISPLAY ?? "",
    PATH: `${process.env.PATH ?? ""}:${path.join(project, "build/geckodriver/bin")}`,
    HOME: home,
    TMPDIR: home,
    LANG: "C.UTF-8",
    NO_AT_BRIDGE: "1",
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
  };
  const { driver: name, capabilities } = engines[engine];
  const program = execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8", env }).trim();
  const port = 4444 + Object.keys(engines).indexOf(engine);
  const service = new DriverService(program, { loopback: true, port, args: [`--port=${port}`], env });
  const server = await service.start(patience);
  const driver = await new Builder().usingServer(server).withCapabilities(capabilities).build();
  await driver.manage().setTimeouts({ script: patience });
  await driver.manage().window().setRect({ x: 0, y: 0, width: 1280, height: 800 });
  const stop = async () => {
    await driver.quit();
    await service.kill();
    // The browser's helpers may still be writing.
    rmSync(home, { recursive: true, force: true, maxRetries: 20 });
  };
  return { tab: new Tab(driver), stop };
}

/**
 * Declares some tests once for Firefox and once for WebKit. Those of one engine share a window, and what it stores.
 * A test fails if its page lets an error escape.
 */
export function inOtherEngines(declare: (tab: () => Tab, engine: Engine) => void): void {
  for (const engine of Object.keys(engines) as Engine[]) {
    describe(`In ${engine}`, () => {
      let started: Awaited<ReturnType<typeof startEngine>>;
      before(async () => (started = await startEngine(engine)));
      afterEach(() => started.tab.expectNoErrors());
      after(() => started.stop());
      declare(() => started.tab, engine);
    });
  }
}
