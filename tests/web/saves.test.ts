import assert from "node:assert/strict";
import { test } from "node:test";

import type { Page } from "playwright-core";

import {
  button,
  countOf,
  desktop,
  emptyScene,
  eventually,
  expectCount,
  expectNotice,
  frames,
  openFiles,
  pageAddress,
  paused,
  reload,
  showPanel,
  visit,
} from "./support.ts";

// A drawing is known by its count of wall. lib/app's own tests try every order of actions, and these try the browser.
// A tab that is behind another gets one frame a second, so each is brought to the front before it is used.

const address = `${pageAddress}#sandbox`;
const still = { ...desktop, ...paused };

/** Draws a wall of some length on a blank scene, and returns its count. */
async function draw(page: Page, length: number, beforeStroke?: () => Promise<void>): Promise<number> {
  await page.bringToFront();
  // The step tells this scene from whatever the tab has restored.
  await openFiles(page, emptyScene(1000 * length));
  await expectCount(page, "Step", 1000 * length);
  await beforeStroke?.();
  await showPanel(page, "Paint");
  await button(page, "Wall").click();
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(300 + length, 300);
  await page.mouse.up();
  await button(page, "Step").click();
  return countOf(page, "Wall");
}

/** Returns the count of wall in every scene that the browser holds. */
async function wallsStored(page: Page): Promise<number[]> {
  const scenes = await page.evaluate(async () => {
    const answer = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const transaction = (await answer(indexedDB.open("sandglyph"))).transaction(["scenes", "working"]);
    const all = ["scenes", "working"].map((store) => answer(transaction.objectStore(store).getAll()));
    return (await Promise.all(all)).flat() as string[];
  });
  return scenes.map((json) => {
    const runs = [...(JSON.parse(json) as { rows: string[] }).rows.join(" ").matchAll(/(\d*)#/g)];
    return runs.reduce((sum, [, length]) => sum + (length ? Number(length) : 1), 0);
  });
}

async function expectStored(page: Page, ...drawings: number[]): Promise<void> {
  await eventually(async () => {
    const stored = await wallsStored(page);
    for (const drawing of drawings) assert.ok(stored.includes(drawing), `${drawing} is not in ${stored.join()}`);
  });
}

async function saveAs(page: Page, name: string): Promise<void> {
  await page.bringToFront();
  await showPanel(page, "Scenes");
  await page.getByRole("textbox", { name: "A name for this scene" }).fill(name);
  await button(page, "Save").click();
}

async function anotherTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

/** Lets a test fill the store, by setting `document.title` to "full". */
function allowFullStore(): void {
  for (const method of ["put", "add"] as const) {
    const original = Reflect.get(IDBObjectStore.prototype, method);
    IDBObjectStore.prototype[method] = function (...values) {
      if (document.title === "full") throw new DOMException("", "QuotaExceededError");
      return original.apply(this, values);
    };
  }
}

const setFull = (page: Page, isFull: boolean) =>
  page.evaluate((title) => void (document.title = title), isFull ? "full" : "");

const servings = {
  "with locks": undefined,
  "with no locks, as over plain http": () => void Reflect.deleteProperty(Navigator.prototype, "locks"),
};

for (const [serving, prepare] of Object.entries(servings)) {
  test(`Three tabs ${serving} each keep their drawing, and show it after a reload`, async (context) => {
    const first = await visit(context, address, still, prepare);
    const drawings = [await draw(first, 50)];
    const tabs = [first, ...(await Promise.all([anotherTab(first), anotherTab(first)]))];
    for (const tab of tabs.slice(1)) drawings.push(await draw(tab, 50 + 50 * drawings.length));
    assert.equal(new Set(drawings).size, 3);
    for (const [index, tab] of tabs.entries()) {
      await tab.bringToFront();
      await reload(tab);
      await expectCount(tab, "Wall", drawings[index] ?? NaN);
    }
    await expectStored(first, ...drawings);
  });
}

test("A name that another tab has just taken is not written over without asking", async (context) => {
  // The tabs then hear nothing of each other, as if both saved at the same moment.
  const first = await visit(context, address, still, () => void (BroadcastChannel.prototype.postMessage = () => 0));
  const mine = await draw(first, 50);
  const second = await anotherTab(first);
  await expectStored(second, await draw(second, 100));
  await showPanel(second, "Scenes");
  await saveAs(first, "Ours");
  await button(first, "Ours").waitFor();
  await saveAs(second, "Ours");
  await expectNotice(second, /Save again to replace it/);
  await button(second, "Ours").click();
  await expectCount(second, "Wall", mine);
});

test("A scene whose save another tab deletes is copied before an example replaces it", async (context) => {
  const first = await visit(context, address, still);
  await showPanel(first, "Scenes");
  const second = await anotherTab(first);
  await showPanel(second, "Scenes");
  const drawing = await draw(first, 50);
  await saveAs(first, "Mine");
  for (const tab of [first, second]) await button(tab, "Mine").waitFor();
  await second.bringToFront();
  await eventually(async () => {
    await second
      .getByRole("button", { name: "Mine: Delete" })
      .dispatchEvent("click", {}, { timeout: 500 })
      .catch(() => undefined);
    assert.equal(await button(first, "Mine").count(), 0);
  });
  await first.bringToFront();
  await button(first, "Fountain").click();
  await first.locator(".tile", { hasText: "Previous" }).waitFor();
  await reload(first);
  await expectStored(first, drawing);
});

test("A copy that a full store refuses is written once there is space, whatever was opened since", async (context) => {
  const page = await visit(context, address, still, allowFullStore);
  const drawing = await draw(page, 50);
  await expectStored(page, drawing);
  await showPanel(page, "Scenes");
  await setFull(page, true);
  await button(page, "Fountain").click();
  await expectNotice(page, /storage is full/);
  await button(page, "Undo").click();
  await button(page, "Garden").click();
  await expectNotice(page, /Do it again to go on anyway/);
  // Redo writes at once, so the copy is opened while that question is new.
  await setFull(page, false);
  await button(page, "Redo").click();
  await page.locator(".tile", { hasText: "Previous" }).first().click();
  await expectNotice(page, /^Opened 'Previous/);
  await expectCount(page, "Wall", drawing);
});

test("A press on a tile counts, though another tab adds a save above it before the release", async (context) => {
  const first = await visit(context, address, still);
  await draw(first, 50);
  await saveAs(first, "Mine");
  await button(first, "Mine").waitFor();
  const second = await anotherTab(first);
  await showPanel(second, "Scenes");
  await first.bringToFront();
  await first.locator(".tile", { hasText: "Autosave" }).waitFor();

  await button(first, "Mine").hover();
  await first.mouse.down();
  const name = second.getByRole("textbox", { name: "A name for this scene" });
  await name.fill("Theirs");
  await name.press("Enter");
  await button(second, "Theirs").waitFor();
  await frames(first, 20);
  await first.mouse.up();
  await expectNotice(first, /^Opened 'Mine'/);
  await button(first, "Theirs").waitFor();
});

test("A write that fails is tried again while the tab is hidden", async (context) => {
  const page = await visit(context, address, still, allowFullStore);
  const drawing = await draw(page, 50, () => setFull(page, true));
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.ok(!(await wallsStored(page)).includes(drawing));
  await setFull(page, false);
  await expectStored(page, drawing);
});
