import assert from "node:assert/strict";
import { test } from "node:test";

import {
  animatedDiscs,
  eventually,
  fileWith,
  finishStoring,
  hueOf,
  measureInk,
  pageAddress,
  probe,
} from "./support.ts";
import { By, inOtherEngines, Key, type Tab } from "./webdriver.ts";

const standing = "preset=dune&formed-hold=600&draw-background=off";
const inkOn = async (tab: Tab) => tab.evaluate(measureInk, await tab.find("#word .picture"));

/** Opens the page small and paused, since these browsers paint slowly without a graphics card. */
async function open(tab: Tab, settings: string): Promise<void> {
  await tab.driver.manage().window().setRect({ width: 800, height: 640 });
  await tab.visit(`${pageAddress}#${settings}`);
  await tab.press("Pause");
}

/** Presses a button, and returns the path of the file that it offers, with no download. */
async function download(tab: Tab, caption: string): Promise<string> {
  await tab.evaluate(() => {
    const offered = new Promise<string>((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(this.href);
      };
    });
    Object.assign(window, { offered });
  });
  await tab.press(caption);
  const bytes = await tab.evaluate(async () => {
    const response = await fetch(await (Reflect.get(window, "offered") as Promise<string>));
    return Array.from(new Uint8Array(await response.arrayBuffer()));
  });
  return fileWith(`download.${caption}`, Uint8Array.from(bytes));
}

inOtherEngines((tab, engine) => {
  test("What is typed stands in sand, a slider is dragged, and both go into the address", async () => {
    await open(tab(), `text=I&${standing}`);
    await (await tab().find("textarea")).sendKeys(Key.END, "NK");
    await eventually(async () => {
      const { left, right, top, bottom } = await inkOn(tab());
      assert.ok(right - left > 1.5 * (bottom - top) && bottom > top);
    });
    await tab().press("More");
    const origin = await tab().find(".page .slider");
    await tab().driver.actions().move({ origin }).press().move({ origin, x: 40 }).release().perform();
    await eventually(async () => assert.match(await tab().driver.getCurrentUrl(), /#text=INK&.*duration=/));
  });

  test("An animated logo is shown finished, and stays after a reload", async () => {
    await open(tab(), standing);
    for (const [hue, file] of animatedDiscs()) {
      await tab().driver.findElement({ id: "file" }).sendKeys(file);
      await eventually(async () => assert.equal(hueOf(await inkOn(tab())), hue));
    }
    await eventually(async () => {
      await open(tab(), `logo=green.svg&${standing}`);
      assert.equal(hueOf(await inkOn(tab())), "green");
    });
  });

  test("The sandbox paints, and keeps a save over a reload", async () => {
    await open(tab(), "sandbox");
    await tab().press("Clear");
    await tab().press("Stone");
    await (await tab().find("#sandbox .stage")).click();
    const stone = await (await tab().find(By.xpath('//li[starts-with(., "Stone")]'))).getText();
    await tab().press("Scenes");
    await (await tab().find(".live-field")).sendKeys(" mine", Key.ENTER);
    await tab().find(By.xpath('//button[contains(., "mine")]'));
    await tab().visit(`${pageAddress}#sandbox`);
    await tab().press("Clear");
    // The copy that Clear makes would move the tiles under the click.
    await tab().evaluate(finishStoring);
    await tab().press("Scenes");
    await (await tab().find(By.xpath('//button[contains(., "mine")]'))).click();
    await tab().find(By.xpath(`//li[. = "${stone}"]`));
  });

  // Here WebKit crashes as soon as any page asks it about a video encoder.
  test("A WebM has every frame, and its sound", { skip: engine === "WebKit" }, async () => {
    await open(tab(), "size=160x90&fps=10&duration=1&sound=auto");
    await tab().press("Export");
    assert.match(probe(await download(tab(), "WebM"), "stream=codec_name,nb_read_frames"), /^vp9,10\nopus/);
  });
});
