import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import type { Page } from "playwright-core";

import {
  button,
  download,
  eventually,
  expectNotice,
  fileWith,
  openFiles,
  pageAddress,
  reload,
  showPanel,
  visit,
} from "./support.ts";

const film = "size=160x90&fps=10&mode=reveal&in=1&hold=2";

function ffmpeg(...words: string[]): Buffer {
  return execFileSync("ffmpeg", ["-v", "error", ...words, "-"], { maxBuffer: 1e8 });
}

/** A tone in mono, at a quarter of full scale, that starts after two seconds. */
const music = () =>
  fileWith("tone.flac", ffmpeg("-f", "lavfi", "-i", "aevalsrc=0.25*sin(6000*t)*gte(t\\,2):s=22050:d=5", "-f", "flac"));

/** Has the page note the length of each sound that it starts on the speakers. */
function noteSounds(): void {
  const lengths: number[] = [];
  Object.assign(window, { lengths });
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    override start(when?: number, offset?: number): void {
      if (this.context instanceof AudioContext) lengths.push(this.buffer?.duration ?? 0);
      super.start(when, offset);
    }
  };
}

const lengthsIn = (page: Page) => page.evaluate(() => (window as unknown as { lengths: number[] }).lengths);

test("The preview is silent until it is asked for sound, and then plays the film's", async (context) => {
  const page = await visit(context, `${pageAddress}#${film}&sound=auto`);
  await page.evaluate(noteSounds);
  await button(page, "Pause").click();
  await button(page, "Play").click();
  assert.deepEqual(await lengthsIn(page), []);
  await button(page, "Listen").click();
  await eventually(async () => assert.equal((await lengthsIn(page)).at(-1), 3));
});

test("Music is mixed with the sand's sound in an export, and is still there after a reload", async (context) => {
  const page = await visit(context, `${pageAddress}#${film}&sound=auto&sound=tone.flac`);
  await expectNotice(page, /does not have 'tone.flac'/);
  await openFiles(page, music());
  await eventually(async () => assert.doesNotMatch((await page.locator("body").textContent()) ?? "", /does not have/));
  await reload(page);
  await showPanel(page, "Export");
  const bytes = ffmpeg("-i", await download(page, "WebM"), "-af", "pan=mono|c0=c1", "-f", "f32le");
  const peak = (from: number, to: number) => {
    let highest = 0;
    for (let i = Math.round(from * 48_000); i < to * 48_000; i++)
      highest = Math.max(highest, Math.abs(bytes.readFloatLE(4 * i)));
    return highest;
  };
  assert.ok(peak(0.9, 0.998) < 0.5 && peak(1, 1.004) > 0.5, "the hit is on time");
  assert.ok(peak(1.9, 1.999) < 0.05 && peak(2, 2.001) > 0.15, "the music is on time");
  assert.ok(Math.abs(peak(2.2, 2.8) - 0.25) < 0.03, "the music keeps its level");
});
