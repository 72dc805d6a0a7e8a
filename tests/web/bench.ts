// Measures how soon the page shows sand, and how long its frames take, at 1280 × 720.
import { serve } from "../../scripts/serve.ts";
import { built, startBrowser } from "./browser.ts";

interface Measured {
  firstPicture: number;
  /** For each frame, when it began and how long the page's script worked in it, in milliseconds. */
  frames: [number, number][];
}

declare const measured: Measured;

function measure(): void {
  const result: Measured = { firstPicture: 0, frames: [] };
  Object.assign(window, { measured: result });
  const canvas = CanvasRenderingContext2D.prototype;
  canvas.putImageData = new Proxy(Reflect.get(canvas, "putImageData"), {
    apply: (put, context, values): unknown => {
      result.firstPicture ||= performance.now();
      return Reflect.apply(put, context, values);
    },
  });
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (play) =>
    request((time) => {
      const start = performance.now();
      play(time);
      result.frames.push([time, performance.now() - start]);
    });
}

const cases = {
  "the page, as it opens": "",
  "the page, as dune": "#preset=dune",
  "the page, as desert": "#preset=desert",
  "a transparent overlay": "#bare",
  "the sandbox, as it opens": "#sandbox",
};
const settling = 1500;
const length = 14_000;

const { server, address } = await serve(built);
const browser = await startBrowser();
for (const [name, settings] of Object.entries(cases)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(measure);
  await page.goto(address + settings);
  await page.waitForTimeout(settling + length);
  const { firstPicture, frames } = await page.evaluate(() => measured);
  await page.close();
  const played = frames.filter(([time]) => time > settling);
  const rate = (1000 * (played.length - 1)) / ((played.at(-1)?.[0] ?? 0) - (played[0]?.[0] ?? 0));
  const work = played.map(([, milliseconds]) => milliseconds).sort((a, b) => a - b);
  const mean = work.reduce((sum, milliseconds) => sum + milliseconds) / work.length;
  const slow = work[Math.floor(0.99 * work.length)] ?? 0;
  console.log(
    `${name}: sand after ${firstPicture.toFixed(0)} ms; ${rate.toFixed(1)} frames a second; ` +
      `${mean.toFixed(1)} ms a frame, and ${slow.toFixed(1)} in the slowest hundredth`,
  );
}
await browser.close();
server.close();
