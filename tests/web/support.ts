import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, type TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";

import { serve } from "../../scripts/serve.ts";
import { built, project, startBrowser } from "./browser.ts";

let chromium: Promise<Browser> | undefined;
export const folder = mkdtempSync(path.join(tmpdir(), "sandglyph-"));
const [pageServer, folderServer] = await Promise.all([serve(built), serve(folder)]);
export const pageAddress = pageServer.address;
export const folderAddress = folderServer.address;

after(async () => {
  await (await chromium)?.close();
  pageServer.server.close();
  folderServer.server.close();
  rmSync(folder, { recursive: true });
});

export const desktop: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };
export const phone: BrowserContextOptions = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** With reduced motion, nothing plays until it is asked to. */
export const paused = { reducedMotion: "reduce" } as const;

export const phoneOnItsSide: BrowserContextOptions = { ...phone, viewport: { width: 667, height: 375 } };

/** Runs in the page. A notice goes away by itself, perhaps before a slow test has looked, so each is recorded. */
function recordNotices(): void {
  const notices: string[] = [];
  Object.assign(window, { notices });
  addEventListener("DOMContentLoaded", () => {
    const notice = document.querySelector("#notice");
    if (!notice) return;
    new MutationObserver(() => notices.push(notice.textContent)).observe(notice, { childList: true });
  });
}
declare const notices: string[];

/** Opens an address in a browser with nothing stored. The test fails if the page lets an error escape. */
export async function visit(test: TestContext, address: string, options = desktop, before?: () => void): Promise<Page> {
  chromium ??= startBrowser();
  const context = await (await chromium).newContext(options);
  context.setDefaultTimeout(90_000);
  const escaped: Error[] = [];
  context.on("weberror", (error) => escaped.push(error.error()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(escaped, []);
  });
  await context.addInitScript(recordNotices);
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

/** Repeats a check until it passes, so that a slow machine only makes a test slow. */
export async function eventually(check: () => Promise<void> | void): Promise<void> {
  const deadline = Date.now() + 90_000;
  for (;;) {
    try {
      await check();
      return;
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
    }
    await sleep(40);
  }
}

/** Lets the page draw some frames. */
export async function frames(page: Page, count: number): Promise<void> {
  await page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

export type Point = [number, number];

/** Touches the screen. Each step says where every finger is. */
export async function touch(page: Page, ...steps: Point[][]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of steps.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export function fileWith(name: string, contents: string | Uint8Array): string {
  writeFileSync(path.join(folder, name), contents);
  return path.join(folder, name);
}

export function runPlayer(...words: string[]): string {
  return execFileSync(path.join(project, "build/test/bin/sandglyph"), words, { encoding: "utf8", maxBuffer: 1 << 28 });
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true }).first();
}

/** Shows a panel. On a phone, a press on the tab of one that is open would close it. */
export async function showPanel(page: Page, name: string): Promise<void> {
  await page.getByRole("tab", { name }).waitFor();
  if (!(await page.getByRole("tabpanel", { name }).isVisible())) await page.getByRole("tab", { name }).click();
}

/** Presses a button, and returns the path of the file that it downloads. */
export async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const saved = path.join(mkdtempSync(path.join(folder, "download-")), file.suggestedFilename());
  await file.saveAs(saved);
  return saved;
}

export function readJson(file: string): Record<string, unknown> {
  return JSON.parse(readFileSync(file, "utf8")) as Record<string, unknown>;
}

export async function openFiles(page: Page, ...files: string[]): Promise<void> {
  await page.getByRole("tab").first().waitFor();
  await page.locator("#file").setInputFiles(files);
}

/** Waits for a notice that shows now, or that has shown since the last one that was expected. */
export async function expectNotice(page: Page, expected: RegExp): Promise<void> {
  await eventually(async () => {
    const shown = await page.evaluate(() => [...notices, document.querySelector("#notice")?.textContent ?? ""]);
    const found = shown.map((text) => expected.test(text)).lastIndexOf(true);
    assert.ok(found >= 0, `none of ${JSON.stringify(shown)} matches ${String(expected)}`);
    await page.evaluate((count) => void notices.splice(0, count), Math.min(found + 1, shown.length - 1));
  });
}

/** Writes the file of an empty scene. */
export function emptyScene(step = 0): string {
  const rows = Array<string>(120).fill("160.");
  const scene = { format: "sandglyph-scene", version: 1, width: 160, height: 120, step, rows };
  return fileWith("empty.json", JSON.stringify(scene));
}

/** Reads one of the sandbox's counts, such as "Wall" or "Step". */
export async function countOf(page: Page, name: string): Promise<number> {
  const counts = await page.locator(".counts li").allTextContents();
  return Number(counts.find((count) => count.startsWith(`${name} `))?.split(" ")[1] ?? 0);
}

export function expectCount(page: Page, name: string, expected: number): Promise<void> {
  return eventually(async () => assert.equal(await countOf(page, name), expected));
}

/**
 * Runs in the page. Waits until it would close without asking, and its writes have ended. A driver answers "leave" to
 * that question, and so would give up what is not stored yet.
 */
export async function finishStoring(): Promise<void> {
  const answer = <Result>(request: IDBRequest<Result>) =>
    new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open("sandglyph"));
  const writesEnded = () => answer(database.transaction("working").objectStore("working").count());
  // A copy is written first, and holds up the autosave until its reply is taken.
  for (let calmRounds = 0; calmRounds < 2;) {
    calmRounds = dispatchEvent(new Event("beforeunload", { cancelable: true })) ? calmRounds + 1 : 0;
    await writesEnded();
  }
  database.close();
}

export async function reload(page: Page): Promise<void> {
  await page.evaluate(finishStoring);
  await page.reload();
}

export interface Ink {
  width: number;
  height: number;
  /** How many pixels are at least half opaque. The rest describes those. */
  count: number;
  mean: number[];
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Runs in the page. */
export function measureInk(element: HTMLCanvasElement): Ink {
  const { width, height } = element;
  const pixels = element.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
  const ink = { width, height, count: 0, mean: [0, 0, 0], left: width, top: height, right: 0, bottom: 0 };
  for (let index = 0; index < width * height; index++) {
    if ((pixels[4 * index + 3] ?? 0) < 128) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    ink.count++;
    ink.mean = ink.mean.map((mean, channel) => mean + ((pixels[4 * index + channel] ?? 0) - mean) / ink.count);
    [ink.left, ink.right] = [Math.min(ink.left, x), Math.max(ink.right, x + 1)];
    [ink.top, ink.bottom] = [Math.min(ink.top, y), y + 1];
  }
  return ink;
}

export function inkOf(canvas: Locator): Promise<Ink> {
  return canvas.evaluate(measureInk);
}

/** Says which of red, green and blue is clearly the strongest. */
export function hueOf({ mean }: Ink): string | undefined {
  return ["red", "green", "blue"].find((_, channel) =>
    mean.every((other, index) => index === channel || (mean[channel] ?? 0) > other + 60),
  );
}

export function probe(file: string, entries: string): string {
  const words = ["-v", "error", "-count_frames", "-show_entries", entries, "-of", "csv=p=0", file];
  return execFileSync("ffprobe", words, { encoding: "utf8" }).trim();
}

export const blueDisc =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><circle cx="10" cy="10" r="8" fill="#2050ff"/></svg>';

/** Writes discs that start empty, and end or come round to being whole. Returns their paths, by their hues. */
export function animatedDiscs(): [hue: string, file: string][] {
  return Object.entries({
    red: "<style>@keyframes in { to { opacity: 1 } } circle { opacity: 0; animation: in 9s 9s forwards }</style>",
    green: "<style>@keyframes on { 50% { opacity: 1 } } circle { opacity: 0; animation: on 99s infinite }</style>",
    blue: '<animate attributeName="r" from="0" to="8" dur="99s" fill="freeze"/>',
  }).map(([hue, animation]) => [
    hue,
    fileWith(`${hue}.svg`, blueDisc.replace('#2050ff"/>', `${hue}">${animation}</circle>`)),
  ]);
}
