// Compares a screenshot of formed sand with one of the same page that has no script.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import path from "node:path";

import type { SandText } from "../../lib/web/src/sandglyph.ts";
import { built, project } from "./browser.ts";
import { type Case, styles } from "./element-cases.ts";
import { blueDisc, eventually, fileWith, folder, folderAddress } from "./support.ts";

/** What the tests need of a browser's window. */
export interface Viewer {
  engine: string;
  visit(address: string): Promise<unknown>;
  evaluate<Result>(work: () => Promise<Result> | Result): Promise<Result>;
  screenshot(): Promise<Buffer>;
}

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

copyFileSync(path.join(built, "sandglyph.js"), path.join(folder, "sandglyph.js"));
copyFileSync(path.join(project, "fonts/InterDisplay-Variable.ttf"), path.join(folder, "inter.ttf"));
fileWith("fill.svg", blueDisc);

const cell = { width: 310, height: 160 };
const casesToASheet = 16;
const cellAt = (index: number) => ({ x: (index % 4) * cell.width, y: Math.floor(index / 4) * cell.height, ...cell });

/** A screenshot of a white page, as how much of each of red, green and blue its ink takes away. */
class Shot {
  readonly #width: number;
  readonly #bytes: Buffer;

  constructor(png: Buffer) {
    this.#width = png.readUInt32BE(16);
    this.#bytes = execFileSync("convert", ["png:-", "-depth", "8", "rgb:-"], { input: png, maxBuffer: 1 << 28 });
  }

  ink(x: number, y: number, channel: number): number {
    return 255 - (this.#bytes[3 * (y * this.#width + x) + channel] ?? 255);
  }

  depth(x: number, y: number): number {
    return Math.max(this.ink(x, y, 0), this.ink(x, y, 1), this.ink(x, y, 2));
  }

  hasInkNear(x: number, y: number, reach: number): boolean {
    for (let row = y - reach; row <= y + reach; row++)
      for (let column = x - reach; column <= x + reach; column++) if (this.depth(column, row) > 30) return true;
    return false;
  }

  sum({ x, y, width, height }: Area, valueAt: (x: number, y: number) => number): number {
    let sum = 0;
    for (let row = Math.round(y); row < y + height; row++)
      for (let column = Math.round(x); column < x + width; column++) sum += valueAt(column, row);
    return sum;
  }
}

const scaled = ({ x, y, width, height }: Area, ratio: number) => ({
  x: x * ratio,
  y: y * ratio,
  width: width * ratio,
  height: height * ratio,
});

/** Describes how two shots differ in an area by more than a CSS pixel, or in colour. */
function differencesIn(area: Area, plain: Shot, sand: Shot, ratio: number): string[] {
  const strays = (from: Shot, to: Shot) =>
    from.sum(area, (x, y) => Number(from.depth(x, y) > 90 && !to.hasInkNear(x, y, Math.ceil(ratio))));
  const total = plain.sum(area, (x, y) => Number(plain.depth(x, y) > 90));
  const misplaced = strays(plain, sand) + strays(sand, plain);
  const differences = total > 0 && misplaced <= 0.004 * total ? [] : [`${misplaced} of ${total} pixels are misplaced`];
  // Each tile is compared, so that a gradient must run the same way.
  const side = 80 * ratio;
  for (let y = area.y; y < area.y + area.height - 1; y += side) {
    for (let x = area.x; x < area.x + area.width - 1; x += side) {
      const tile = { x, y, width: Math.min(side, area.x + area.width - x), height: side };
      const inked = Math.max(
        plain.sum(tile, (column, row) => Number(plain.depth(column, row) > 30)),
        500 * ratio ** 2,
      );
      const colourOf = (shot: Shot) =>
        [0, 1, 2].map((channel) => Math.round(shot.sum(tile, (column, row) => shot.ink(column, row, channel)) / inked));
      const [expected, found] = [colourOf(plain), colourOf(sand)];
      if (expected.some((ink, channel) => Math.abs(ink - (found[channel] ?? 0)) > 32))
        differences.push(`the ink is ${found.join()} for ${expected.join()}`);
    }
  }
  return differences;
}

function pageOf(sheet: Case[], head: string): string {
  const cells = sheet.map(({ style = "", html, later = "" }, index) => {
    const { x, y } = cellAt(index);
    const tagged = html
      .replace(/\[(?:\{(.*?)\})?/g, '<sand-text formed-hold=3600 style="$1">')
      .replaceAll("]", "</sand-text>");
    return `<section style="position: absolute; left: ${x + 12.3}px; top: ${y + 6.4}px; width: 280px; height: 140px; ${style}">${tagged}</section>
      <script>change(document.currentScript.previousElementSibling, async (section) => { ${later} }, ${later.length})</script>`;
  });
  return `<!doctype html><meta charset=utf-8><style>${styles}</style>${head}
    <script>
      window.changed = [];
      const hasSand = document.querySelector("script[src]") !== null;
      const waitFor = async (sand) => { while (hasSand && !(sand.time > 0)) await new Promise(requestAnimationFrame); };
      const change = (section, make, isAny) =>
        isAny && changed.push(waitFor(section.querySelector("sand-text")).then(() => make(section)));
    </script>
    <body style="font: bold 34px 'DejaVu Sans'; color: #203050">${cells.join("")}`;
}

declare const changed: Promise<void>[];

/** Runs in the page. For each case: whether its elements show sand, and the boxes of their text. */
async function readCases() {
  await Promise.all(changed);
  await document.fonts.ready;
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  return Array.from(document.querySelectorAll("section"), (section) => {
    const elements: SandText[] = Array.from(section.querySelectorAll("sand-text"));
    return {
      isSand: elements.every((element) => element.time > 0),
      boxes: elements.flatMap((element) => Array.from(element.getClientRects(), (box) => box.toJSON() as Area)),
      ratio: devicePixelRatio,
    };
  });
}

async function faultsOf(viewer: Viewer, sheet: [string, Case][], plain: Shot): Promise<string[]> {
  const states = await viewer.evaluate(readCases);
  const sand = new Shot(await viewer.screenshot());
  const setCanvases = () => {
    const visibility = document.documentElement.toggleAttribute("data-bare") ? "hidden" : "";
    for (const { shadowRoot } of document.querySelectorAll("sand-text"))
      shadowRoot?.querySelector("canvas")?.style.setProperty("visibility", visibility);
  };
  await viewer.evaluate(setCanvases);
  const bare = new Shot(await viewer.screenshot());
  await viewer.evaluate(setCanvases);

  return sheet.flatMap(([name, { staysIn, isAdorned }], index) => {
    const { isSand, boxes, ratio } = states[index] ?? assert.fail();
    const faults = differencesIn(scaled(cellAt(index), ratio), plain, sand, ratio);
    if (isSand === (staysIn?.includes(viewer.engine) ?? false)) faults.push(isSand ? "it is sand" : "it is not sand");
    const inkIn = (shot: Shot) =>
      boxes.reduce((sum, box) => sum + shot.sum(scaled(box, ratio), (x, y) => shot.depth(x, y)), 0);
    if (isSand && inkIn(bare) > (isAdorned ? 0.7 : 0.2) * inkIn(plain)) faults.push("the real text shows");
    return faults.map((fault) => `${name}: ${fault}`);
  });
}

/** This adds a policy once the test's own markup has been read, and before the element's script runs. */
export const strictPolicy = `<script type=module>
  const content = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; require-trusted-types-for 'script'";
  document.head.append(Object.assign(document.createElement("meta"), { httpEquiv: "content-security-policy", content }));
</script>`;

/** `head` is put in the page that has the element, before its script. */
export async function expectMatches(viewer: Viewer, cases: Record<string, Case>, head = ""): Promise<void> {
  for (const left = Object.entries(cases); left.length > 0;) {
    const sheet = left.splice(0, casesToASheet);
    const texts = sheet.map(([, text]) => text);
    fileWith("plain.html", pageOf(texts, ""));
    fileWith("sand.html", pageOf(texts, `${head}<script type=module src=sandglyph.js></script>`));
    await viewer.visit(`${folderAddress}plain.html`);
    await viewer.evaluate(readCases);
    const plain = new Shot(await viewer.screenshot());
    await viewer.visit(`${folderAddress}sand.html`);
    await eventually(async () => assert.deepEqual(await faultsOf(viewer, sheet, plain), []));
  }
}
