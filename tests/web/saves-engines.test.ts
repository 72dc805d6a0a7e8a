import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually, fileWith, finishStoring, pageAddress } from "./support.ts";
import { inOtherEngines, Key, type Tab } from "./webdriver.ts";

const sceneOf = (walls: number) =>
  JSON.stringify({ format: "sandglyph-scene", version: 1, width: walls, height: 1, rows: [`${walls}#`] });

async function expectText(tab: Tab, selector: string, expected: RegExp): Promise<void> {
  const read = (within: string) => document.querySelector(within)?.textContent ?? "";
  await eventually(async () => assert.match(await tab.evaluate(read, selector), expected));
}

const expectWalls = (tab: Tab, walls: number) => expectText(tab, ".counts", new RegExp(`Wall ${walls}(?!\\d)`));

async function startWith(tab: Tab, walls: number): Promise<void> {
  await tab.visit(`${pageAddress}#sandbox`);
  await tab.find(".counts li");
  await tab.driver.findElement({ id: "file" }).sendKeys(fileWith(`walls ${walls}.json`, sceneOf(walls)));
  await expectWalls(tab, walls);
}

async function reload(tab: Tab): Promise<void> {
  await tab.evaluate(finishStoring);
  await tab.driver.navigate().refresh();
}

inOtherEngines((tab, engine) => {
  test("A name that was taken a moment ago is not written over", async () => {
    await startWith(tab(), 5);
    await tab().press("Scenes");
    const name = await tab().find("#sandbox .page input");
    await tab().evaluate(async (json: string) => {
      const request = indexedDB.open("sandglyph");
      await new Promise((resolve) => (request.onsuccess = resolve));
      const transaction = request.result.transaction(["scenes", "labels"], "readwrite");
      transaction.objectStore("scenes").put(json, "walls 5");
      transaction.objectStore("labels").put({ name: "walls 5", time: 1 }, "walls 5");
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    }, sceneOf(7));
    await name.sendKeys(Key.ENTER);
    await expectText(tab(), "#notice", /Save again to replace it/);
    await tab().press("walls 5");
    await expectWalls(tab(), 7);
  });

  // With no window manager, WebKit may draw no frames in a second window.
  if (engine === "WebKit") return;
  test("Each of two tabs shows its own scene after a reload", async () => {
    const { driver } = tab();
    await startWith(tab(), 11);
    const first = await driver.getWindowHandle();
    await driver.switchTo().newWindow("tab");
    await startWith(tab(), 13);
    await reload(tab());
    await expectWalls(tab(), 13);
    await driver.close();
    await driver.switchTo().window(first);
    await reload(tab());
    await expectWalls(tab(), 11);
  });
});
