import assert from "node:assert/strict";
import { test } from "node:test";

import { blueDisc, eventually, fileWith, hueOf, measureInk, pageAddress } from "./support.ts";
import { inOtherEngines, Key, type Tab } from "./webdriver.ts";

const standing = "preset=dune&formed-hold=600&draw-background=off";
const inkOn = async (tab: Tab) => tab.evaluate(measureInk, await tab.find("#word .picture"));

inOtherEngines((tab) => {
  test("What is typed stands in sand, and goes into the address", async () => {
    await tab().visit(`${pageAddress}#text=I&${standing}`);
    await (await tab().find("textarea")).sendKeys(Key.END, "NK");
    await eventually(async () => assert.match(await tab().driver.getCurrentUrl(), /#text=INK&/));
    await eventually(async () => {
      const { left, right, top, bottom } = await inkOn(tab());
      assert.ok(right - left > 1.5 * (bottom - top) && bottom > top);
    });
  });

  test("A logo is drawn", async () => {
    await tab().visit(`${pageAddress}#${standing}`);
    await tab().find("textarea");
    await tab().driver.findElement({ id: "file" }).sendKeys(fileWith("disc.svg", blueDisc));
    await eventually(async () => assert.equal(hueOf(await inkOn(tab())), "blue"));
  });
});
