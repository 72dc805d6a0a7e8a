import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import type { Page, Route } from "playwright-core";

import { project } from "./browser.ts";
import {
  animatedDiscs,
  blueDisc,
  button,
  desktop,
  download,
  eventually,
  expectNotice,
  fileWith,
  frames,
  hueOf,
  inkOf,
  openFiles,
  pageAddress,
  phone,
  probe,
  readJson,
  reload,
  runPlayer,
  showPanel,
  visit,
} from "./support.ts";

const inkOn = (page: Page) => inkOf(page.locator("#word .picture"));
const settingsIn = (page: Page) => Array.from(new URLSearchParams(new URL(page.url()).hash.slice(1)));
const shortFilm = "size=320x180&fps=10&duration=2";

for (const [device, options] of Object.entries({ desktop, phone })) {
  test(`On a ${device}, what is typed and tuned goes into the address, and comes back from it`, async (context) => {
    const page = await visit(context, pageAddress, options);
    const text = '<img src=x onerror="throw 1"> & 100%';
    await page.getByRole("textbox", { name: "Text" }).fill(text);
    await button(page, "Embers").click();
    await showPanel(page, "More");
    await button(page, "Air").click();
    const gravity = page.getByRole("textbox", { name: "Gravity" });
    await gravity.fill("400");
    await gravity.press("Enter");
    const expected = [
      ["text", text],
      ["preset", "embers"],
      ["gravity", "400"],
    ];
    await eventually(() => assert.deepEqual(settingsIn(page), expected));

    await gravity.fill("heavy");
    await gravity.press("Enter");
    await expectNotice(page, /Gravity: 'heavy'/);
    assert.equal(await gravity.inputValue(), "400");
    await button(page, "Undo").click();
    await eventually(() => assert.deepEqual(settingsIn(page), expected.slice(0, 2)));

    await page.reload();
    assert.equal(await page.getByRole("textbox", { name: "Text" }).inputValue(), text);
    assert.equal(await button(page, "Embers").getAttribute("aria-pressed"), "true");
    assert.equal(await page.locator("img").count(), 0);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
}

test("The timeline scrubs, and the PNG is of that moment", async (context) => {
  const page = await visit(context, `${pageAddress}#preset=dune&draw-background=off&size=640x360`);
  const timeline = page.getByRole("slider", { name: "Timeline" });
  // The film plays until the first scrub, and may be piled by then.
  const frames = Number(await timeline.getAttribute("max"));
  let frame = Math.round(0.45 * frames);
  do {
    assert.ok(frame < frames);
    await timeline.fill(String((frame += 6)));
  } while (!(await timeline.getAttribute("aria-valuetext"))?.startsWith("Piled"));
  await eventually(async () => {
    const { top, height } = await inkOn(page);
    assert.ok(top > 0.6 * height);
  });
  await showPanel(page, "Export");
  const png = await download(page, "PNG");
  const [width, height, top = 0] = execFileSync(
    "convert",
    [png, "-format", "%w %h ", "-write", "info:", "-trim", "-format", "%Y", "info:"],
    { encoding: "utf8" },
  )
    .split(" ")
    .map(Number);
  assert.deepEqual([width, height], [640, 360]);
  assert.ok(top > 0.6 * 360);
});

test("On a phone, the shot is timed in frames, stepped through, and seen with guides", async (context) => {
  const page = await visit(context, `${pageAddress}#mode=in-out&fps=25&size=1080x1920`, {
    ...phone,
    reducedMotion: "reduce",
  });
  const length = page.getByRole("textbox", { name: "In length" });
  await length.fill("60f");
  await length.press("Enter");
  await eventually(async () => assert.equal(await length.inputValue(), "2.40 s"));
  await eventually(() => assert.match(page.url(), /in=2\.4&/));

  const timeline = page.getByRole("slider", { name: "Timeline" });
  await timeline.fill("58");
  await timeline.press("ArrowRight");
  await button(page, "+1f").click();
  await eventually(async () => assert.equal(await timeline.getAttribute("aria-valuetext"), "Formed, 2.40 s · 60f"));

  const safeArea = page.locator(".guides rect");
  assert.ok(await safeArea.isHidden());
  await button(page, "Guides").click();
  await eventually(async () => {
    const { width = 0, height = 1 } = (await safeArea.boundingBox()) ?? {};
    assert.ok(Math.abs(width / height - 9 / 16) < 0.02);
  });
});

test("Slides are ordered and styled, a phase is timed by its end, and a countdown is undone", async (context) => {
  const page = await visit(context, `${pageAddress}#text=ONE&duration=10&hold=1`, {
    ...desktop,
    reducedMotion: "reduce",
  });
  const expectAddress = (...expected: string[]) =>
    eventually(() => assert.match(page.url(), new RegExp(expected.join(".*"))));
  const end = page.locator(".timeline i").first();
  await end.hover();
  const { x = 0, y = 0 } = (await end.boundingBox()) ?? {};
  const { width = 0 } = (await page.locator(".timeline").boundingBox()) ?? {};
  await page.mouse.down();
  await page.mouse.move(x + 8 + (2 / 10.6) * width, y + 5, { steps: 3 });
  await page.mouse.up();
  await expectAddress("hold=(3|2\\.9[0-9]*|3\\.0[0-9]*)&");
  assert.doesNotMatch(page.url(), /duration/);

  await button(page, "Add a slide").click();
  await page.keyboard.type("TWO");
  await page.getByRole("listbox", { name: "Slides" }).selectOption("0");
  await button(page, "Down").click();
  await button(page, "This slide").click();
  await button(page, "Snow").click();
  await expectAddress("text=TWO&text=ONE&slide-preset=snow");

  await button(page, "Countdown").click();
  await expectAddress("countdown=5%3A00");
  await page.getByRole("slider", { name: "Timeline" }).waitFor({ state: "detached" });
  await button(page, "Undo").click();
  await eventually(() => assert.doesNotMatch(page.url(), /countdown/));
});

test("Videos have every frame, their sound and their transparency", async (context) => {
  const page = await visit(context, `${pageAddress}#${shortFilm}&sound=auto`);
  await showPanel(page, "Export");
  const entries = "stream=codec_name,width,height,nb_read_frames";
  assert.match(probe(await download(page, "MP4"), entries), /^h264,320,180,20\naac/);
  await button(page, "Background: Transparent").click();
  assert.equal(await button(page, "MP4").getAttribute("aria-disabled"), "true");
  const webm = await download(page, "WebM");
  assert.match(probe(webm, entries), /^vp9,320,180,20\nopus/);
  const alpha = execFileSync("ffmpeg", [
    "-v",
    "error",
    "-c:v",
    "libvpx-vp9",
    "-i",
    webm,
    "-vf",
    "alphaextract",
    "-frames:v",
    "1",
    "-f",
    "rawvideo",
    "-pix_fmt",
    "gray",
    "-",
  ]);
  assert.ok((alpha[0] ?? 255) < 8 && alpha.some((value) => value > 240));
});

test("A long export can be cancelled, and a browser with no encoder says so", async (context) => {
  const page = await visit(context, `${pageAddress}#size=320x180&duration=3000`);
  await showPanel(page, "Export");
  await button(page, "WebM").click();
  await button(page, "Cancel").click();
  assert.match(await download(page, "PNG"), /SAND\.png$/);

  const old = await visit(context, `${pageAddress}#${shortFilm}`, desktop, () =>
    Reflect.deleteProperty(window, "VideoEncoder"),
  );
  await showPanel(old, "Export");
  await button(old, "WebM").click();
  await expectNotice(old, /no video encoder/);
  assert.equal(await old.getByRole("dialog").count(), 0);
});

test("Settings pass from the player to the page and back, through the address too", async (context) => {
  const settings = {
    format: "sandglyph-settings",
    version: 2,
    preset: "snow",
    slides: ["ONE\ntwo", { text: "Ünï 3", colour: "#ff0000", preset: "dust" }],
    gravity: 250.5,
    seed: 77,
    sound: "auto",
    size: "1080x1080",
  };
  const utf16 = Buffer.from(`\ufeff${JSON.stringify(settings)}`, "utf16le");
  const file = fileWith("snow.json", utf16);
  const page = await visit(context, `${pageAddress}#sandbox`);
  await openFiles(page, file);
  await eventually(() => assert.deepEqual(settingsIn(page)[0], ["text", "ONE\ntwo"]));
  await page.reload();
  await showPanel(page, "File");
  const saved = await download(page, "Download the settings");
  assert.deepEqual(readJson(saved), { ...settings, version: 3, draw_background: true });
  assert.equal(runPlayer("timeline", "--config", saved), runPlayer("timeline", "--config", file));
});

test("A logo stays after a reload, and goes into the link for an overlay", async (context) => {
  const page = await visit(context, `${pageAddress}#preset=dune&formed-hold=600&draw-background=off`, {
    ...desktop,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await openFiles(page, fileWith("disc.svg", blueDisc));
  await eventually(() => assert.deepEqual(settingsIn(page)[0], ["logo", "disc.svg"]));
  await reload(page);
  await showPanel(page, "File");
  await eventually(async () => assert.equal(hueOf(await inkOn(page)), "blue"));
  await button(page, "Copy an overlay link").click();
  await expectNotice(page, /Copied/);

  const overlay = await visit(context, await page.evaluate(() => navigator.clipboard.readText()));
  await eventually(async () => assert.equal(hueOf(await inkOn(overlay)), "blue"));
  assert.equal(await overlay.getByRole("button").count(), 0);
  const shot = fileWith("overlay.png", await overlay.screenshot({ omitBackground: true }));
  const alphas = execFileSync("convert", [
    shot,
    "-format",
    "%[fx:p{9,9}.a] %[fx:p{1270,710}.a] %[fx:p{640,245}.a]",
    "info:",
  ]);
  assert.equal(alphas.toString(), "0 0 1");
});

test("An overlay counts down to its text, or shows a clock", async (context) => {
  // The row is above any heap, and crosses one stroke of the I, and many of a date.
  const strokesOn = (page: Page) =>
    page.locator("#word .picture").evaluate((canvas: HTMLCanvasElement) => {
      const row = canvas.getContext("2d")?.getImageData(0, canvas.height / 3, canvas.width, 1).data;
      const isInk = (index: number) => (row?.[index] ?? 0) > 128;
      return row?.filter((_, index) => index % 4 === 3 && isInk(index) && !isInk(index - 4)).length ?? 0;
    });
  const countdown = await visit(context, `${pageAddress}?bare&preset=dune&countdown=2&text=I`);
  await eventually(async () => assert.equal(await strokesOn(countdown), 1));
  await countdown.close();
  const clock = await visit(context, `${pageAddress}#bare&preset=dune&clock=%25Y-%25m-%25d`);
  await eventually(async () => assert.ok((await strokesOn(clock)) >= 8));
});

test("A wrong address or a broken file gets a message, and loses nothing", async (context) => {
  const elsewhere = "http://elsewhere.invalid/logo.png";
  const page = await visit(context, `${pageAddress}#text=KEEP&gravty=3&wind=<b>&logo=${elsewhere}`, desktop, () => {
    const fetchOwn = fetch;
    window.fetch = (address) => {
      if (new Request(address).url.startsWith(location.origin)) return fetchOwn(address);
      reportError(new Error("the page asked another site"));
      return Promise.reject(new Error("blocked"));
    };
  });
  await expectNotice(page, /'gravty' \(did you mean gravity\?\)\nwind: '<b>'.*\nThe page does not have 'http/);
  for (const [name, contents, message] of [
    ["cut.json", '{"format": "sandglyph-settings", "version": 2, "slides": ["A"', /'cut.json': .*JSON/],
    ["new.json", '{"format": "sandglyph-settings", "version": 99}', /'new.json': .*version/],
    ["logo.png", "not a picture", /'logo.png' is not a picture/],
    ["font.ttf", "not a font", /'font.ttf' is not a font/],
  ] as const) {
    await openFiles(page, fileWith(name, contents));
    await expectNotice(page, message);
  }
  assert.equal(await page.getByRole("textbox", { name: "Text", exact: true }).inputValue(), "KEEP");
});

test("Settings that cannot be played stay in the controls, and a backdrop is left out", async (context) => {
  const page = await visit(context, `${pageAddress}#Text=${"W".repeat(10_001)}&bare=off&preset=snow`);
  await expectNotice(page, /10000|10,000/);
  assert.equal(await button(page, "Snow").getAttribute("aria-pressed"), "true");
  await page.getByRole("textbox", { name: "Text" }).fill("MENDED");
  await eventually(() => assert.deepEqual(settingsIn(page).flat(), ["text", "MENDED", "preset", "snow"]));

  await openFiles(page, fileWith("over.json", '{"format": "sandglyph-settings", "version": 2, "backdrop": "a.mp4"}'));
  await expectNotice(page, /'a.mp4' is left out/);
  await showPanel(page, "Export");
  assert.equal(await button(page, "MP4").getAttribute("aria-disabled"), null);
});

test("Two pictures of one name are both kept", async (context) => {
  const page = await visit(context, pageAddress);
  await openFiles(page, fileWith("image.svg", blueDisc));
  await eventually(() => assert.deepEqual(settingsIn(page).flat(), ["logo", "image.svg"]));
  await openFiles(page, fileWith("image.svg", blueDisc.replace("#2050ff", "#ff2020")));
  await eventually(() => assert.deepEqual(settingsIn(page).flat(), ["logo", "image (2).svg"]));
  await openFiles(page, fileWith("image.svg", blueDisc));
  await eventually(() => assert.deepEqual(settingsIn(page).flat(), ["logo", "image.svg"]));

  // One that comes with settings is the one that they name.
  const options = { formed_hold: 600, draw_background: false };
  const settings = { format: "sandglyph-settings", version: 1, slides: [{ logo: "image.svg" }], ...options };
  const green = fileWith("image.svg", blueDisc.replace("#2050ff", "#20e020"));
  await openFiles(page, green, fileWith("disc.json", JSON.stringify(settings)));
  await eventually(async () => assert.equal(hueOf(await inkOn(page)), "green"));
  await eventually(() => assert.deepEqual(settingsIn(page)[0], ["logo", "image.svg"]));
});

test("A dropped font is used, and with reduced motion the film starts paused", async (context) => {
  const page = await visit(context, `${pageAddress}#preset=dune&draw-background=off`, {
    ...desktop,
    reducedMotion: "reduce",
  });
  await button(page, "Play").waitFor();
  await eventually(async () => assert.ok((await inkOn(page)).count > 0));
  const heavy = await inkOn(page);
  await openFiles(page, fileWith("My Font.ttf", readFileSync("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf")));
  await eventually(async () => assert.ok((await inkOn(page)).count < 0.7 * heavy.count));
  assert.equal(await page.locator("#notice").textContent(), "");
});

const standing = "preset=dune&formed-hold=600&draw-background=off";
const discIn = (name: string, colour: string) => fileWith(name, blueDisc.replace("#2050ff", colour));
const expectHue = (page: Page, hue: string) => eventually(async () => assert.equal(hueOf(await inkOn(page)), hue));

test("Logos that are dropped together become slides, in one step of undo, and keep what was being typed", async (context) => {
  const page = await visit(context, pageAddress);
  await page.getByRole("textbox", { name: "Font: The bundled font" }).pressSequentially("serif");
  await openFiles(
    page,
    discIn("a.svg", "red"),
    fileWith("b.png", "broken"),
    discIn("c.svg", "lime"),
    discIn("d.svg", "blue"),
  );
  const expected = ["logo", "a.svg", "logo", "c.svg", "logo", "d.svg", "font", "serif"];
  await eventually(() => assert.deepEqual(settingsIn(page).flat(), expected));
  await expectNotice(page, /'b.png' is not a picture/);
  await button(page, "Undo").click();
  await eventually(() => assert.deepEqual(settingsIn(page).flat(), ["font", "serif"]));

  await page.getByRole("textbox", { name: "Text" }).pressSequentially("X");
  await openFiles(page, discIn("a.svg", "red"));
  await page.getByRole("textbox", { name: "Caption" }).waitFor();
  await eventually(async () => assert.equal(await page.locator("#notice").textContent(), ""));
});

test("Downloaded settings bring their logos, for the player and for the page", async (context) => {
  const inLink = encodeURIComponent(`data:image/svg+xml;base64,${btoa(blueDisc)}`);
  const page = await visit(context, `${pageAddress}#logo=${inLink}&text=B&${standing}`);
  await page.getByRole("listbox", { name: "Slides" }).selectOption("1");
  for (const colour of ["lime", "red"]) {
    await openFiles(page, discIn("logo.svg", colour));
    await expectHue(page, colour === "red" ? "red" : "green");
  }
  await showPanel(page, "File");
  const zip = await download(page, "Download the settings");
  execFileSync("cmake", ["-E", "tar", "xf", zip], { cwd: path.dirname(zip) });
  const settings = path.join(path.dirname(zip), "settings.json");
  assert.deepEqual(readJson(settings).slides, [{ logo: "logo.svg" }, { logo: "logo (2).svg", text: "B" }]);
  runPlayer("timeline", "--config", settings);

  const other = await visit(context, `${pageAddress}#sandbox`);
  await openFiles(other, zip);
  for (const [slide, hue] of ["blue", "red"].entries()) {
    await eventually(async () => {
      await other.getByRole("listbox", { name: "Slides" }).selectOption(String(slide));
      await frames(other, 2);
      assert.equal(hueOf(await inkOn(other)), hue);
    });
  }
});

test("A countdown is downloaded and undone like any setting, and one that cannot be read never goes live", async (context) => {
  const page = await visit(context, `${pageAddress}#duration=3`);
  await button(page, "Countdown").click();
  await button(page, "Snow").click();
  const length = page.getByRole("textbox", { name: "How long" });
  await length.fill("90");
  await button(page, "Undo").click();
  assert.equal(await length.inputValue(), "5:00");
  await length.fill("5.00 mins!");
  await length.press("Enter");
  await expectNotice(page, /'5.00 mins!'/);
  await showPanel(page, "File");
  const { countdown, preset, duration } = readJson(await download(page, "Download the settings"));
  assert.deepEqual([countdown, preset, duration], ["5:00", "snow", undefined]);

  const overlay = await visit(context, `${pageAddress}#bare&countdown=5.00+mins!&text=LIVE`);
  await overlay.getByText("'5.00 mins!'").waitFor();
  assert.equal((await inkOn(overlay)).count, 0);
});

test("A missing logo stops the picture and the links until it is dropped", async (context) => {
  const page = await visit(context, `${pageAddress}#logo=art%5Clost.svg&${standing}`);
  await showPanel(page, "File");
  await expectNotice(page, /^The page does not have 'art\\lost.svg'/);
  assert.equal((await inkOn(page)).count, 0);
  assert.equal(await button(page, "Copy an overlay link").getAttribute("aria-disabled"), "true");
  await openFiles(page, discIn("lost.svg", "red"));
  await expectHue(page, "red");
  await eventually(async () => assert.equal(await page.locator("#notice").textContent(), ""));
  assert.deepEqual(settingsIn(page)[0], ["logo", "art\\lost.svg"]);
});

test("An animated logo is shown finished, and one that cannot be drawn whole is refused", async (context) => {
  const gif = fileWith("built.gif", "");
  const frameOf = (colour: string) => [
    "(",
    "-size",
    "40x40",
    "xc:white",
    "-fill",
    colour,
    "-draw",
    "circle 20,20 20,5",
    ")",
  ];
  execFileSync("convert", ["-delay", "10", ...["white", "red", "blue", "blue", "white"].flatMap(frameOf), gif]);
  const page = await visit(context, `${pageAddress}#${standing}`);
  for (const [hue, file] of [["blue", gif] as const, ...animatedDiscs()]) {
    await openFiles(page, file);
    await expectHue(page, hue);
  }
  await openFiles(page, fileWith("linked.svg", blueDisc.replace("<circle", '<image href="mark.png"/><circle')));
  await expectNotice(page, /'linked.svg' has an <image> that links to another file/);
});

test("A clean 4K picture is sharp, even of a logo with wide margins", async (context) => {
  const page = await visit(context, `${pageAddress}#${standing}&finish=clean&size=4k&logo-width=0.9`);
  const bars = Array.from({ length: 400 }, (_, bar) => `M${2 * bar} 0h1v40h-1z`).join("");
  const svg = blueDisc
    .replace("0 0 20 20", "-2000 -2000 4800 4040")
    .replace(/<circle.*?>/, `<path fill="blue" d="${bars}"/>`);
  await openFiles(page, fileWith("bars.svg", svg));
  await eventually(() => assert.deepEqual(settingsIn(page)[0], ["logo", "bars.svg"]));
  await showPanel(page, "Export");
  const middleRow = ["-trim", "+repage", "-gravity", "center", "-crop", "3000x1+0+0", "-alpha", "extract", "gray:-"];
  const alphas = execFileSync("convert", [await download(page, "PNG"), ...middleRow]);
  // A bar is 4.3 pixels wide, so about a quarter of the pixels are on an edge.
  const soft = alphas.filter((alpha) => alpha > 25 && alpha < 230).length / alphas.length;
  assert.ok(soft < 0.27, `${soft} of the pixels are soft`);
});

test("What others add to a link is no setting, and an error goes once the user has moved on", async (context) => {
  const page = await visit(context, `${pageAddress}?utm_source=news&fbclid=1&ref=a&text=HI#wind=5&utm_medium=mail`);
  await button(page, "Snow").waitFor();
  assert.deepEqual(settingsIn(page).flat(), ["text", "HI", "wind", "5"]);
  assert.equal(await page.locator("#notice").textContent(), "");

  const misspelt = await visit(context, `${pageAddress}?gravty=3`);
  await expectNotice(misspelt, /did you mean gravity/);
  await openFiles(misspelt, fileWith("plain.json", '{"slides": ["A"]}'));
  await expectNotice(misspelt, /^'plain.json': format: .*sandglyph-settings/);
  await openFiles(misspelt, fileWith("lines.txt", "A"));
  await eventually(() => assert.deepEqual(settingsIn(misspelt).flat(), ["text", "A"]));
  assert.equal(await misspelt.locator("#notice").textContent(), "");
});

test("The page does all its work under the manual's content policy, and names what a stricter one lacks", async (context) => {
  const manual = readFileSync(path.join(project, "docs/web.md"), "utf8");
  const policy = /^Content-Security-Policy: (.*?)\n```/ms.exec(manual)?.[1]?.replaceAll("\n", "") ?? assert.fail();
  const visitUnder = async (rules: string, settings: string) => {
    const page = await visit(context, "about:blank");
    const addPolicy = async (route: Route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": rules } });
    };
    // A request that is still on its way fails when the test ends.
    await page.context().route(`${pageAddress}**`, (route) => addPolicy(route).catch(() => undefined));
    await page.goto(`${pageAddress}#${settings}`);
    return page;
  };
  const inLink = encodeURIComponent(`data:image/svg+xml,${blueDisc.replace('fill="#2050ff"', 'style="fill: blue"')}`);
  const page = await visitUnder(policy, `logo=${inLink}&${shortFilm}&hold=1&sound=auto&preset=dune`);
  await showPanel(page, "Export");
  assert.match(probe(await download(page, "MP4"), "stream=codec_name"), /^h264\naac/);
  const png = await download(page, "PNG");
  await openFiles(page, png);
  await eventually(() => assert.deepEqual(settingsIn(page)[0], ["logo", "sand.png"]));

  await expectNotice(await visitUnder("script-src 'self'", ""), /'wasm-unsafe-eval'/);
});
