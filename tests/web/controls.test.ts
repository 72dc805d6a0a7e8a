import assert from "node:assert/strict";
import { test } from "node:test";

import type { Locator, Page } from "playwright-core";

import { project } from "./browser.ts";
import {
  button,
  desktop,
  eventually,
  expectNotice,
  frames,
  openFiles,
  pageAddress,
  paused,
  phone,
  phoneOnItsSide,
  type Point,
  showPanel,
  touch,
  visit,
} from "./support.ts";

const boxOf = async (control: Locator) => (await control.boundingBox()) ?? assert.fail("the control is hidden");

/** Moves a finger from the middle of a control, or from `top` of the way down it, in the small steps of a real one. */
async function swipe(page: Page, control: Locator, across: number, down: number, top = 0.5): Promise<void> {
  await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await frames(page, 2);
  const { x, y, width, height } = await boxOf(control);
  const at = (fraction: number): Point[] => [[x + width / 2 + fraction * across, y + top * height + fraction * down]];
  // The finger rests before it lifts, so that the panel does not fly on.
  await touch(page, ...[0, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8, 1, 1, 1, 1, 1, 1].map(at));
}

for (const [held, options] of Object.entries({ upright: phone, "on its side": phoneOnItsSide })) {
  test(`On a phone ${held}, a finger scrolls from any control and changes nothing, and slides a slider`, async (context) => {
    const page = await visit(context, `${pageAddress}#text=A&text=B&duration=3`, { ...options, ...paused });
    const panel = page.getByRole("tabpanel");
    const starts = {
      Design: [".lines", ".list", ".tile", ".colour", ".toggle"],
      More: [".slider", ".field", ".button"],
    };
    for (const [tab, kinds] of Object.entries(starts)) {
      await showPanel(page, tab);
      for (const kind of kinds) {
        await panel.evaluate((element) =>
          element.addEventListener("pointercancel", () => element.setAttribute("title", "scrolled")),
        );
        await swipe(page, panel.locator(kind).first(), 20, -70);
        await eventually(async () => assert.equal(await panel.getAttribute("title"), "scrolled"));
        await panel.evaluate((element) => element.removeAttribute("title"));
        assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), "true", kind);
      }
    }

    const timeline = page.getByRole("slider", { name: "Timeline" });
    const ruler = 0.15;
    const before = await timeline.inputValue();
    await swipe(page, timeline, 0, -70, ruler);
    assert.equal(await timeline.inputValue(), before);
    await swipe(page, timeline, 80, 0, ruler);
    await eventually(async () => assert.ok(Number(await timeline.inputValue()) > 0.6 * 1.06 * 180));
    await page.getByRole("textbox", { name: "Find an option" }).fill("grav");
    await swipe(page, page.getByRole("slider", { name: "Gravity" }), 60, 5);
    await eventually(() => assert.match(page.url(), /gravity=/));
    await button(page, "Undo").click();
    assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), "true");
  });
}

test("At any size the picture is large, and the timeline and every count can be read", async (context) => {
  const page = await visit(context, `${pageAddress}#sandbox`, { ...phone, ...paused, deviceScaleFactor: 1 });
  await openFiles(page, `${project}/demos/scenes/garden.json`);
  await expectNotice(page, /Opened/);
  for (const screen of ["Sandbox", "Word"]) {
    await button(page, screen).click();
    for (const [width, height] of [
      [320, 560],
      [390, 760],
      [667, 375],
      [844, 340],
      [768, 1024],
      [800, 600],
    ] as const) {
      await page.setViewportSize({ width, height });
      await eventually(async () => {
        assert.ok((await boxOf(page.locator(".stage:visible"))).height > 200, `${screen}'s stage at ${width}`);
        assert.ok((await boxOf(page.getByRole("slider", { name: "Timeline" }))).width > 110);
        for (const part of await page.locator(".counts li:visible, .bar > :visible, .tabs > :visible").all()) {
          const box = await boxOf(part);
          assert.ok(box.x + box.width <= width && box.y + box.height <= height);
        }
      });
    }
  }
});

test("On a phone, the tap that closes a panel paints nothing", async (context) => {
  const page = await visit(context, `${pageAddress}#sandbox`, { ...phone, ...paused });
  await showPanel(page, "World");
  await touch(page, [[200, 180]], [[220, 190]]);
  await page.getByRole("tabpanel").waitFor({ state: "hidden" });
  await frames(page, 10);
  assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), "true");
  await touch(page, [[200, 180]], [[220, 190]]);
  await eventually(async () => assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), null));
});

test("A held key or a double click does one thing, and the name keeps the keyboard after a save", async (context) => {
  const page = await visit(context, `${pageAddress}#sandbox`, { ...desktop, ...paused });
  const { keyboard } = page;
  const name = page.getByRole("textbox", { name: "A name for this scene" });
  const tile = (caption: string) => page.locator(".tile", { hasText: new RegExp(`^${caption}$`) });
  await showPanel(page, "Scenes");
  await name.fill("one");
  await keyboard.press("Enter");
  await tile("one").waitFor();
  await keyboard.type(" rnp");
  assert.equal(await name.inputValue(), "one rnp");

  // A question takes no answer in its first half second, so the key is held for longer.
  await page.getByRole("button", { name: "one: Delete" }).focus();
  for (let repeat = 0; repeat < 12; repeat++) {
    await keyboard.down("Enter");
    await frames(page, 6);
  }
  await keyboard.up("Enter");
  assert.equal(await tile("one").count(), 1);

  // Opening a save keeps the drawing as another, which moves the tiles under the pointer.
  await page.mouse.click(300, 300);
  const { x, y } = await boxOf(tile("one"));
  await page.mouse.click(x + 20, y + 20);
  await expectNotice(page, /Opened 'one'/);
  await page.locator(".tile", { hasText: "Previous" }).first().waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await frames(page, 20);
  assert.doesNotMatch((await page.locator("#notice").textContent()) ?? "", /Opened 'Previous/);
  assert.equal(await name.inputValue(), "one");
});
