import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { test, type TestContext } from "node:test";

import type { Locator, Page } from "playwright-core";

import type { SandText } from "../../lib/web/src/sandglyph.ts";
import { built, packages, project } from "./browser.ts";
import { cases, changes } from "./element-cases.ts";
import { expectMatches, strictPolicy, type Viewer } from "./element-match.ts";
import {
  blueDisc,
  desktop,
  eventually,
  fileWith,
  folder,
  folderAddress,
  frames,
  hueOf,
  inkOf,
  phone,
  visit,
} from "./support.ts";

// Every page here is an outside one, with the package installed from its file.
const packed = path.join(built, readdirSync(built).find((name) => name.endsWith(".tgz")) ?? "");
fileWith("package.json", '{"type": "module"}');
execFileSync("npm", ["install", "--offline", "--silent", packed], { cwd: folder });

const script = '<script type="module" src="node_modules/sandglyph/sandglyph.js"></script>';

function pageWith(context: TestContext, body: string, options = desktop, head = script) {
  const start = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  fileWith("index.html", `${start}${head}<body style="font: bold 80px 'DejaVu Sans'; margin: 30px">${body}`);
  return visit(context, folderAddress, options);
}

function stateOf(element: Locator) {
  return element.evaluate(({ phase, time, finished }: SandText) => ({ phase, time, finished }));
}

async function started(page: Page, selector = "sand-text"): Promise<Locator> {
  const element = page.locator(selector);
  await eventually(async () => assert.ok((await stateOf(element)).time > 0));
  return element;
}

const inkIn = (element: Locator) => inkOf(element.locator("canvas"));
const fillOf = (page: Page) =>
  page.locator("sand-text div").evaluate((text) => getComputedStyle(text).webkitTextFillColor);
const standing = 'formed-hold="600"';

/** Counts the frames that the page's scripts ask for, while the test waits some out. */
function framesAskedFor(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const first = await new Promise<number>((resolve) => {
      const request = requestAnimationFrame(() => resolve(request));
    });
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    return requestAnimationFrame(() => undefined) - first - 11;
  });
}

test("The package is under 400 kB, has types, and can be bundled or imported by a server", () => {
  assert.ok(statSync(packed).size < 400_000, `it has ${statSync(packed).size} bytes`);
  const tool = (name: string, ...words: string[]) =>
    execFileSync(path.join(packages, ".bin", name), words, { cwd: folder, encoding: "utf8" });
  const use = (line: string) =>
    fileWith("use.ts", `import "sandglyph"; const sand = document.createElement("sand-text"); ${line}`);
  const check = ["--strict", "--noEmit", "--module", "nodenext", "use.ts"];
  use('sand.addEventListener("phase", (event) => sand.setText(event.detail.phase));');
  tool("tsc", ...check);
  assert.match(tool("esbuild", "--bundle", "use.ts"), /customElements\.define/);
  use('sand.seek("soon");');
  assert.throws(() => tool("tsc", ...check));
  execFileSync(process.execPath, ["--input-type=module", "--eval", 'import "sandglyph"'], { cwd: folder });
});

async function viewerFor(context: TestContext, deviceScaleFactor: number): Promise<Viewer> {
  const page = await visit(context, "about:blank", { ...desktop, deviceScaleFactor });
  return {
    engine: "Chromium",
    visit: (address) => page.goto(address),
    evaluate: (work) => page.evaluate(work),
    screenshot: () => page.screenshot(),
  };
}

test("Under a strict policy, the sand stands where its text does, in its fonts and colours", async (context) => {
  await expectMatches(await viewerFor(context, 1), cases, strictPolicy);
});

test("It does so at a fractional pixel ratio, on a canvas that cannot space letters", async (context) => {
  const oldCanvas = "<script>delete CanvasRenderingContext2D.prototype.letterSpacing</script>";
  await expectMatches(
    await viewerFor(context, 1.25),
    Object.fromEntries(Object.entries(cases).slice(0, 16)),
    oldCanvas,
  );
});

test("The sand follows the page's changes", async (context) => {
  await expectMatches(await viewerFor(context, 1), changes);
});

test("Where reading a canvas gives noise, the real text stays", async (context) => {
  const noise = `<script>
    OffscreenCanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
      new ImageData(new Uint8ClampedArray(4 * width * height).map((_, index) => (index * 89) % 256), width);
  </script>`;
  const page = await pageWith(context, "", desktop, noise + script);
  const warning = page.waitForEvent("console", (message) => message.text().includes("gives noise"));
  await page.evaluate(() => document.body.appendChild(document.createElement("sand-text")).append("HELLO"));
  await warning;
  assert.equal(await fillOf(page), "rgb(0, 0, 0)");
  assert.equal(await page.locator("canvas").isVisible(), false);
});

test("The sand piles below its text, but not on the next line, and makes nothing scroll", async (context) => {
  const page = await pageWith(
    context,
    `<p><sand-text id="free">HI</sand-text></p>
    <div><sand-text id="above">HI</sand-text><br><span>next</span></div>
    <div style="overflow: auto; width: max-content"><sand-text id="boxed">HI</sand-text></div>`,
  );
  const roomBelow = async (id: string) =>
    (await started(page, id)).evaluate(
      (sand) =>
        (sand.shadowRoot?.querySelector("canvas")?.getBoundingClientRect().bottom ?? NaN) -
        sand.getBoundingClientRect().bottom,
    );
  assert.ok(Math.abs((await roomBelow("#free")) - 0.45 * 80) <= 1);
  assert.ok((await roomBelow("#above")) <= 1);
  await roomBelow("#boxed");
  const scrolls = (box: Element) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
  assert.equal(await page.locator("div:has(> #boxed)").evaluate(scrolls), false);
});

test("A text that gives way to a shorter one crumbles at its own size, where it stood", async (context) => {
  const page = await pageWith(context, `<div style="text-align: center"><sand-text ${standing}>GAME OVER</sand-text>`);
  const element = await started(page);
  const sides = async () => {
    const [ink, canvas] = [await inkIn(element), await element.locator("canvas").boundingBox()];
    return [ink.left, ink.right].map((side) => side + (canvas?.x ?? NaN));
  };
  const before = await sides();
  await element.evaluate((sand: SandText) => {
    sand.pause();
    sand.setText("WON");
  });
  assert.ok((await sides()).every((side, index) => Math.abs(side - (before[index] ?? NaN)) <= 2));
});

test("In print, a gradient is back on the real text", async (context) => {
  const gradient = "background: linear-gradient(red, blue); background-clip: text; color: transparent";
  const page = await pageWith(context, `<h1 style="${gradient}"><sand-text>HI</sand-text></h1>`);
  const canvas = (await started(page)).locator("canvas");
  const size = () => page.locator("h1").evaluate((heading) => getComputedStyle(heading).backgroundSize);
  await page.emulateMedia({ media: "print" });
  await eventually(async () => assert.deepEqual([await size(), await canvas.isVisible()], ["auto", false]));
  await page.emulateMedia({ media: "screen" });
  await eventually(async () => assert.deepEqual([await size(), await canvas.isVisible()], ["0px 0px", true]));
});

test("An option can be given as React gives it, which assigns to a member of that name", async (context) => {
  const manual = readFileSync(path.join(project, "docs/options.md"), "utf8");
  const names = Array.from(manual.matchAll(/^\| `--([a-z-]+)`/gm), ([, name]) => name ?? "");
  const element = await started(await pageWith(context, "<sand-text>HI</sand-text>"));
  const members = await element.evaluate(
    (sand, all) => all.filter((name) => name in sand),
    [...names, "preset", "logo"],
  );
  assert.deepEqual(members, ["duration"]);
  await element.evaluate((sand) => Object.assign(sand, { duration: "5", paused: true, speed: "2", time: "1" }));
  const read = () => element.evaluate(({ duration, paused, speed }: SandText) => [duration.toFixed(2), paused, speed]);
  assert.deepEqual(await read(), ["5.00", true, 2]);
  await element.evaluate((sand) => Object.assign(sand, { duration: undefined }));
  assert.equal(await element.getAttribute("duration"), null);
});

test("Options that set text apply to the real text too, and a height wraps any script to fit", async (context) => {
  const page = await pageWith(
    context,
    `<sand-text id="set" ${standing} text-size="40" weight="regular" letter-spacing="0.5">HH</sand-text><br>
    <sand-text id="fitted" ${standing} style="width: 300px; height: 500px; font-size: 10px">砂の文字は三行に分かれて立ちます</sand-text>`,
  );
  const set = await inkIn(await started(page, "#set"));
  // DejaVu's regular H is 0.73 em high and 0.75 em wide, with 0.1 em on each side.
  assert.ok(Math.abs(set.bottom - set.top - 0.73 * 40) <= 1.5);
  assert.ok(Math.abs(set.right - set.left - (2 * 0.75 + 0.5 - 0.2) * 40) <= 2);
  const fitted = await inkIn(await started(page, "#fitted"));
  assert.deepEqual([fitted.width, fitted.height], [300, 500]);
  assert.ok(fitted.bottom - fitted.top > 150 && fitted.right - fitted.left > 200);
});

for (const [device, options] of Object.entries({ desktop, phone })) {
  test(`On a ${device}, the sand has the place, font and colour of the text, which stays real`, async (context) => {
    const page = await pageWith(
      context,
      `<h1 style="font: inherit; color: #d02010"><sand-text ${standing}>HELLO</sand-text></h1>`,
      options,
    );
    const element = await started(page);
    const ink = await inkIn(element);
    const ratio = options.deviceScaleFactor ?? 1;
    const box = await element.boundingBox();
    assert.equal(hueOf(ink), "red");
    assert.ok(box && ink.height >= ratio * (box.height - 1));
    // DejaVu's capitals are 0.73 em high, and its bold H and O leave 0.14 em beside them.
    assert.ok(Math.abs((ink.bottom - ink.top) / ratio - 0.75 * 80) < 4);
    assert.ok(Math.abs((ink.right - ink.left) / ratio - (box.width - 0.14 * 80)) < 5);
    assert.equal(await page.getByRole("heading", { name: "HELLO", exact: true }).count(), 1);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

    await page.locator("h1").evaluate((heading) => (heading.style.color = "oklch(60% 0.2 260)"));
    await eventually(async () => assert.equal(hueOf(await inkIn(element)), "blue"));
    await page.locator("h1").evaluate((heading) => (heading.style.fontWeight = "400"));
    await eventually(async () => assert.ok((await inkIn(element)).count < 0.7 * ink.count));
  });

  test(`On a ${device}, the pointer throws the sand, which heals and then sleeps`, async (context) => {
    const page = await pageWith(context, '<sand-text mode="reveal">HELLO</sand-text>', options);
    const element = await started(page);
    await element.evaluate((sand: SandText) => sand.seek(100));
    await eventually(async () => assert.equal(await framesAskedFor(page), 0));
    const whole = await inkIn(element);
    await element.evaluate((sand: SandText) => (sand.speed = 0.1));
    await (options.hasTouch ? element.tap() : element.hover());
    if (!options.hasTouch) await page.mouse.move(60, 70, { steps: 8 });
    await eventually(async () => assert.notEqual((await inkIn(element)).count, whole.count));
    await element.evaluate((sand: SandText) => (sand.speed = 4));
    await eventually(async () => assert.equal(await framesAskedFor(page), 0));
    assert.equal((await inkIn(element)).count, whole.count);
  });
}

test("With a height of its own it fits its text, and follows its size and the pixel ratio", async (context) => {
  const page = await pageWith(
    context,
    `<sand-text ${standing} style="display: block; height: 300px; font-size: 12px">HELLO</sand-text>`,
  );
  const element = await started(page);
  const ink = await inkIn(element);
  assert.deepEqual([ink.width, ink.height], [1220, 300]);
  assert.ok(ink.bottom - ink.top > 120);
  await page.setViewportSize({ width: 560, height: 720 });
  await eventually(async () => assert.equal((await inkIn(element)).width, 500));
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 460,
    height: 720,
    deviceScaleFactor: 3,
    mobile: false,
  });
  await eventually(async () => assert.equal((await inkIn(element)).width, 1200));
});

test("After a hover, the sand still fades out", async (context) => {
  const page = await pageWith(context, '<sand-text mode="reveal" formed-hold="4" fade-out="2">HELLO</sand-text>');
  const element = await started(page);
  await element.evaluate((sand: SandText) => {
    sand.speed = 0;
    sand.seek(sand.duration - 3);
  });
  await frames(page, 5);
  const whole = await inkIn(element);
  await element.hover();
  await page.mouse.move(60, 70, { steps: 8 });
  await element.evaluate((sand: SandText) => (sand.speed = 0.1));
  await eventually(async () => assert.notEqual((await inkIn(element)).count, whole.count));

  const opacities = await element.evaluate(async (sand: SandText) => {
    const canvas = sand.shadowRoot?.querySelector("canvas");
    const seen: number[] = [];
    for (sand.speed = 1; seen.at(-1) !== 0 && sand.time < 60; await new Promise(requestAnimationFrame)) {
      const pixels = canvas?.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
      seen.push(pixels?.reduce((max, value, index) => (index % 4 === 3 ? Math.max(max, value) : max), 0) ?? NaN);
    }
    return seen;
  });
  assert.deepEqual([opacities[0], opacities.at(-1)], [255, 0]);
  assert.ok(opacities.some((opacity) => opacity > 50 && opacity < 200));
});

test("It reports each phase in order, and obeys its calls, even those that come early", async (context) => {
  const early = `<script type="module">
    const sand = document.querySelector("sand-text");
    sand.speed = 16;
    addEventListener("phase", (event) => (document.title += " " + event.detail.phase));
    document.querySelector("#bar").setProgress(0);
  </script>`;
  const page = await pageWith(
    context,
    `<sand-text id="word">HI</sand-text> <p><sand-text id="bar">WAIT</sand-text>${early}`,
  );
  const word = await started(page, "#word");
  const bar = await started(page, "#bar");
  const pile = await inkIn(bar);
  assert.ok(pile.count > 1000 && pile.top > 0.4 * pile.height);
  await eventually(async () => assert.match(await page.title(), /releasing falling piled reforming formed releasing/));
  await bar.evaluate((sand: SandText) => sand.setProgress(1));
  await eventually(async () => assert.ok((await stateOf(bar)).finished));

  const settlesAs = (phase: string) =>
    eventually(async () => assert.deepEqual({ ...(await stateOf(word)), time: 0 }, { phase, time: 0, finished: true }));
  await word.evaluate((sand: SandText) => sand.crumble());
  await settlesAs("piled");
  await word.evaluate((sand: SandText) => sand.reform());
  await settlesAs("formed");
  const short = await inkIn(word);
  await word.evaluate((sand: SandText) => sand.setText("LONGER"));
  await eventually(async () => assert.ok((await inkIn(word)).count > 2.5 * short.count));

  await word.evaluate((sand: SandText) => {
    sand.pause();
    sand.seek(1.5);
  });
  await frames(page, 5);
  assert.equal((await stateOf(word)).time, 1.5);
  assert.ok(await word.evaluate((sand: SandText) => sand.paused && sand.duration > 5));
  await assert.rejects(
    word.evaluate((sand: SandText) => (sand.speed = 17)),
    /from 0 to 16/,
  );
});

test("Attributes are options, and a wrong one is named while the rest play", async (context) => {
  fileWith("disc.svg", blueDisc);
  const page = await pageWith(context, "");
  const warnings: string[] = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  await page.setContent(`<body style="font-size: 80px">
    <sand-text id="green" ${standing} preset="pixels" top-color="lime" bottom_colour="#0f0" gravity="heavy">A</sand-text>
    <sand-text id="logo" ${standing} logo="disc.svg">Disc</sand-text>
    <sand-text id="lost" ${standing} logo="lost.png" style="color: red">Lost</sand-text>
    <sand-text id="held" gravty="9" hold="9" duration="2" tabindex="0">B</sand-text>
    <sand-text id="emoji" ${standing}>🍏</sand-text>`);
  for (const [id, hue] of Object.entries({ green: "green", logo: "blue", lost: "red" }))
    assert.equal(hueOf(await inkIn(await started(page, `#${id}`))), hue);
  assert.ok(((await inkIn(await started(page, "#emoji"))).mean[1] ?? 0) > 120);
  await started(page, "#held");
  assert.match(warnings.join("\n"), /gravity: 'heavy'/);
  assert.match(warnings.join("\n"), /'gravty' \(did you mean gravity\?\)\n.*duration: .*\(hold\)/);
  assert.equal(warnings.length, 4);
  assert.match(warnings.join("\n"), /'lost.png' cannot be fetched/);
  await page
    .locator("#green")
    .evaluate((sand) => ["top-color", "bottom_colour"].forEach((name) => sand.setAttribute(name, "blue")));
  await eventually(async () => assert.equal(hueOf(await inkIn(page.locator("#green"))), "blue"));
});

test("Many share a page, and sleep off screen, in a hidden tab, and once removed", async (context) => {
  const rows = Array.from({ length: 40 }, (_, row) => `<div><sand-text id="row${row}">ROW ${row}</sand-text></div>`);
  const page = await pageWith(context, rows.join(""));
  const first = await started(page, "#row0");
  assert.equal((await stateOf(page.locator("#row39"))).time, 0);
  await page.locator("#row39").scrollIntoViewIfNeeded();
  await started(page, "#row39");
  const asleep = await stateOf(first);
  await frames(page, 10);
  assert.deepEqual(await stateOf(first), asleep);

  const setHidden = (value: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await setHidden(true);
  assert.equal(await framesAskedFor(page), 0);
  await setHidden(false);
  assert.ok((await framesAskedFor(page)) > 0);
  await page.evaluate(() => document.body.replaceChildren());
  assert.equal(await framesAskedFor(page), 0);
});

test("With reduced motion the word stands still", async (context) => {
  const page = await pageWith(context, '<sand-text formed-hold="0">HELLO</sand-text>', {
    ...desktop,
    reducedMotion: "reduce",
  });
  const element = page.locator("sand-text");
  await eventually(async () => assert.ok((await inkIn(element)).count > 5000));
  await element.click();
  await eventually(async () => assert.equal(await framesAskedFor(page), 0));
  assert.equal((await stateOf(element)).phase, "formed");
});

test("A strict content policy is no obstacle, and with WebAssembly forbidden the text shows", async (context) => {
  const policy = (extra: string) => `<meta http-equiv="content-security-policy" content="script-src 'self' ${extra}">`;
  const body = '<sand-text style="color: red">HELLO</sand-text>';
  const allowed = await pageWith(context, body, desktop, policy("'wasm-unsafe-eval'") + script);
  await started(allowed);
  assert.equal(await fillOf(allowed), "rgba(0, 0, 0, 0)");

  const forbidden = await pageWith(context, "", desktop, policy("") + script);
  const warning = forbidden.waitForEvent("console", (message) => message.text().startsWith("<sand-text>"));
  await forbidden.evaluate(() => document.body.appendChild(document.createElement("sand-text")).append("HELLO"));
  await warning;
  assert.equal(await fillOf(forbidden), "rgb(0, 0, 0)");
});
