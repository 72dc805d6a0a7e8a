import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import type { Page } from "playwright-core";

import { project } from "./browser.ts";
import {
  button,
  countOf,
  desktop,
  download,
  emptyScene,
  eventually,
  expectCount,
  expectNotice,
  fileWith,
  frames,
  openFiles,
  pageAddress,
  phone,
  type Point,
  readJson,
  reload,
  runPlayer,
  showPanel,
  touch,
  visit,
} from "./support.ts";

const address = `${pageAddress}#sandbox`;

async function open(page: Page, file: string): Promise<void> {
  await openFiles(page, file);
  await expectNotice(page, new RegExp(`Opened '${path.basename(file)}'`));
  await frames(page, 2);
}

async function sceneOf(page: Page): Promise<Record<string, unknown>> {
  await showPanel(page, "Files");
  const scene = readJson(await download(page, "Download the scene"));
  // This closes a phone's sheet.
  await page.getByRole("tab", { name: "Files" }).click();
  return scene;
}

async function drag(page: Page, from: Point, to: Point): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

for (const [device, options] of Object.entries({ desktop, phone })) {
  test(`On a ${device}, what is painted can be undone, and is the same after a reload`, async (context) => {
    const page = await visit(context, address, options);
    const stroke = (from: Point, to: Point) => (options.hasTouch ? touch(page, [from], [to]) : drag(page, from, to));
    await open(page, emptyScene());
    await button(page, "Wall").click();
    await stroke([100, 380], [300, 400]);
    await button(page, "Water").click();
    await stroke([150, 250], [250, 250]);
    await eventually(async () => assert.ok((await countOf(page, "Water")) > 50 && (await countOf(page, "Wall")) > 100));
    await button(page, "Undo").click();
    assert.equal(await countOf(page, "Water"), 0);
    await button(page, "Redo").click();
    await button(page, "Source").click();
    await stroke([200, 200], [200, 200]);
    await button(page, "Step").click();

    const painted = await sceneOf(page);
    assert.equal((painted.sources as unknown[]).length, 1);
    await reload(page);
    assert.deepEqual(await sceneOf(page), painted);
  });
}

test("Two fingers zoom and pan, and paint nothing", async (context) => {
  const page = await visit(context, address, phone);
  await open(page, emptyScene());
  const box = async () => (await page.locator("#sandbox .picture").boundingBox()) ?? assert.fail();
  const before = await box();
  await touch(
    page,
    [
      [170, 300],
      [220, 300],
    ],
    [
      [145, 300],
      [245, 300],
    ],
    [
      [120, 300],
      [270, 300],
    ],
  );
  await eventually(async () => assert.ok(Math.abs((await box()).width / before.width - 3) < 0.1));
  const zoomed = await box();
  await touch(
    page,
    [
      [100, 300],
      [200, 300],
    ],
    [
      [130, 300],
      [230, 300],
    ],
    [
      [160, 300],
      [260, 300],
    ],
  );
  await eventually(async () => assert.ok(Math.abs((await box()).x - zoomed.x - 60) < 3));
  assert.equal(await countOf(page, "Sand"), 0);
});

for (const name of ["plain", "garden", "welcome", "volcano_box"]) {
  test(`After 1,000 steps, ${name} has the same cells as in the player`, async (context) => {
    const page = await visit(context, address);
    const start = fileWith(
      `${name}.json`,
      runPlayer("step", path.join(project, `demos/scenes/${name}.json`), "--steps", "0", "-o", "-"),
    );
    await open(page, start);
    await button(page, "Step").evaluate((step: HTMLElement) => {
      for (let count = 0; count < 1000; count++) step.click();
    });
    const native = JSON.parse(runPlayer("step", start, "--steps", "1000", "-o", "-")) as Record<string, unknown>;
    delete native.run;
    await showPanel(page, "Files");
    const saved = await download(page, "Download the scene");
    assert.deepEqual(readJson(saved), native);
    assert.equal(runPlayer("step", saved, "--steps", "0"), runPlayer("step", start, "--steps", "1000"));
  });
}

test("The keyboard alone paints, changes the world and runs the checks, and the counts are spoken", async (context) => {
  const page = await visit(context, address);
  await open(page, emptyScene());
  const { keyboard } = page;
  const tabTo = async (name: string) => {
    const focused = () => page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);
    for (let presses = 0; (await focused()) !== name; presses++) {
      assert.ok(presses < 100, `Tab never reaches ${name}`);
      await keyboard.press("Tab");
    }
  };
  await tabTo("Grid");
  for (const key of ["2", "[", "[", "[", "[", "["]) await keyboard.press(key);
  await keyboard.down("Space");
  await keyboard.press("Shift+ArrowRight");
  await keyboard.up("Space");
  await eventually(async () =>
    assert.match(
      (await page.locator(".spoken").textContent()) ?? "",
      /^At 90, 60: water\. Water chosen\. Paused.*Water 11,/,
    ),
  );

  for (const name of ["World", "Open"]) {
    await tabTo(name);
    await keyboard.press("Enter");
  }
  await tabTo("Seed");
  await keyboard.type("42\n");
  await tabTo("Check this scene");
  await keyboard.press("Space");
  await page.getByRole("heading", { name: "Checks, at step 0" }).waitFor();
  assert.ok((await page.getByText("Pass", { exact: true }).count()) > 2);
  const { edges, seed } = await sceneOf(page);
  assert.deepEqual([edges, seed], ["open", 42]);
});

test("Words, images and meshes are stamped, and every example opens", async (context) => {
  const page = await visit(context, address);
  await open(page, emptyScene());
  await button(page, "Stamp a word").click();
  await page.mouse.click(470, 200);
  await eventually(async () => assert.ok((await countOf(page, "Sand")) > 400));

  await button(page, "Wall").click();
  await showPanel(page, "Shapes");
  await button(page, "Level").click();
  await openFiles(page, path.join(project, "demos/player/desktop/sandglyph.svg"));
  await expectNotice(page, /Click the grid/);
  await page.mouse.click(470, 450);
  await eventually(async () => assert.ok((await countOf(page, "Wall")) > 50));

  await showPanel(page, "World");
  await button(page, "3D box").click();
  await openFiles(
    page,
    fileWith("tetra.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"),
  );
  await expectNotice(page, /Mesh under Shapes/);
  await showPanel(page, "Shapes");
  await button(page, "Mesh").click();
  await page.mouse.click(470, 280);
  await eventually(async () => assert.ok((await countOf(page, "Stone")) > 50));

  await showPanel(page, "Scenes");
  const examples = await page.locator(".heading:text-is('Examples') ~ button").all();
  assert.equal(examples.length, 21);
  for (const example of examples) {
    await example.click();
    const step = await countOf(page, "Step");
    await eventually(async () => assert.ok((await countOf(page, "Step")) > step));
    assert.deepEqual(await page.locator("#notice.warning").allTextContents(), []);
  }
});

test("A save keeps its name as text, outlasts a reload, and is replaced or deleted only when asked twice", async (context) => {
  const page = await visit(context, address);
  await open(page, emptyScene());
  await drag(page, [300, 300], [400, 300]);
  const name = "<b>../é</b>";
  await page.keyboard.press("Control+s");
  await page.keyboard.press("Control+a");
  await page.keyboard.type(`${name}\n`);
  await expectNotice(page, /^Saved '<b>/);
  await button(page, "Save").click();
  await expectNotice(page, /Save again to replace it/);
  const saved = await sceneOf(page);

  await button(page, "Clear").click();
  await reload(page);
  await showPanel(page, "Scenes");
  await button(page, name).click();
  await expectNotice(page, /^Opened/);
  assert.deepEqual(await sceneOf(page), saved);
  await showPanel(page, "Scenes");
  await eventually(async () => {
    await page
      .getByRole("button", { name: `${name}: Delete` })
      .click({ timeout: 2000 })
      .catch(() => undefined);
    await sleep(100);
    assert.equal(await button(page, name).count(), 0);
  });
});

test("The working scene and the saves that version 1.1 stored open", async (context) => {
  const page = await visit(context, address, desktop, () => {
    // The script also runs in the blank page that comes first, which has no storage.
    if (location.protocol === "about:") return;
    const scene = (row: string) =>
      JSON.stringify({ format: "sandglyph-scene", version: 1, width: 4, height: 1, rows: [row] });
    const request = indexedDB.open("sandglyph", 1);
    request.onupgradeneeded = () => {
      const store = (name: string) => request.result.createObjectStore(name);
      store("files");
      store("working").put(scene("3s."), "scene");
      store("scenes").put(scene("2w2."), "a/b: 1");
      store("labels").put({ name: "a/b: 1", time: 1 }, "a/b: 1");
    };
  });
  await expectCount(page, "Sand", 3);
  await showPanel(page, "Scenes");
  await page.locator(".tile", { hasText: "a/b: 1" }).click();
  await expectCount(page, "Water", 2);
  await page.locator(".tile", { hasText: "Previous" }).click();
  await expectCount(page, "Sand", 3);
});

test("A second tab saves beside the working scene, and a broken file changes nothing", async (context) => {
  const page = await visit(context, address);
  await open(page, emptyScene());
  const first = await sceneOf(page);
  await openFiles(
    page,
    fileWith("bad.json", '{"format": "sandglyph-scene", "version": 1, "width": 2, "height": 1, "rows": ["3s"]}'),
  );
  await expectNotice(page, /'bad.json': rows\[0\]/);
  assert.deepEqual(await sceneOf(page), first);

  const second = await page.context().newPage();
  await second.goto(address);
  await expectNotice(second, /locked, as by another window or tab/);
  await drag(second, [300, 300], [400, 300]);
  await showPanel(second, "Scenes");
  await second.locator(".tile", { hasText: "Autosave" }).waitFor();
  await second.close();
  await reload(page);
  assert.deepEqual(await sceneOf(page), first);
});

const storageFaults = {
  full: () => {
    IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
  "not let the page store": () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  },
};

for (const [cause, breakStorage] of Object.entries(storageFaults)) {
  test(`A storage fault, "${cause}", is reported, and the scene can still be downloaded`, async (context) => {
    const page = await visit(context, address, desktop, breakStorage);
    await expectNotice(page, new RegExp(`cannot be kept here: .*${cause}`));
    await open(page, emptyScene());
    await drag(page, [300, 300], [400, 300]);
    await showPanel(page, "Scenes");
    await button(page, "Save").click();
    await expectNotice(page, new RegExp(`'empty' is not saved.*${cause}`));
    await button(page, "Fountain").click();
    await expectNotice(page, /Do it again to go on anyway/);
    assert.match(JSON.stringify((await sceneOf(page)).rows), /\ds/);
  });
}
