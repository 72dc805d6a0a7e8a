import assert from "node:assert/strict";
import { test } from "node:test";

import {
  blueDisc,
  button,
  eventually,
  fileWith,
  inkOf,
  openFiles,
  pageAddress,
  paused,
  phone,
  visit,
} from "./support.ts";

test("A stinger is made from a logo and a colour, and the next starting point leaves nothing of it", async (context) => {
  const page = await visit(context, `${pageAddress}#size=320x180`, { ...phone, ...paused });
  await openFiles(page, fileWith("disc.svg", blueDisc));
  await button(page, "No logo").waitFor();
  await button(page, "Start from: Stinger").click();
  await page.getByRole("button", { name: "Card: #2050ff" }).click();
  await page.getByText("Transition Point in OBS: 1000 ms").waitFor();
  await eventually(async () => {
    assert.match(page.url(), /logo=disc.svg.*card=%232050ff/);
    const { width, height, count } = await inkOf(page.locator("#word .picture"));
    assert.equal(count, width * height);
  });
  await eventually(async () => assert.ok((await inkOf(button(page, "Start from: Sting").locator("canvas"))).count > 0));

  await button(page, "Start from: Loop").click();
  await eventually(() => assert.equal(new URL(page.url()).hash, "#logo=disc.svg&size=320x180"));
});
