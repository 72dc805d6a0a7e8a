// Texts that the sand must match. In each, [ and ] stand for the element's tags, and a style may follow the first.
export interface Case {
  /** The style of the block that the text is in. */
  style?: string;
  html: string;
  /** A script that changes the `section` around the text, once the sand has formed. */
  later?: string;
  /** The browsers in which the sand cannot match, so that the page's own text must stay. */
  staysIn?: string;
  /** Whether much besides the letters is drawn among them, which stays when they crumble. */
  isAdorned?: boolean;
}

export const styles = `
  @font-face { font-family: Inter; src: url(inter.ttf); font-weight: 100 900; }
  .clipped { -webkit-background-clip: text !important; color: transparent; }
  .changed { color: #b02060; font-style: italic; }
  .initial::first-letter { color: red; }`;

const words = "Sand stands where its text does";
const all = "Chromium Firefox WebKit";
const rainbow = "background: linear-gradient(100deg in oklab, #e01020, #10a040 40%, #2030f0)";

export const cases: Record<string, Case> = {
  wrapped: { html: `[${words}]` },
  centred: { style: "text-align: center; line-height: 0.95", html: `[${words}]` },
  justified: { style: "text-align: justify; text-indent: 1em; font-size: 27px", html: `[${words} at all times]` },
  "a word in a line": { style: "font-weight: 400", html: "One [word], and then some more lines" },
  "broken across lines": { html: "It is [broken across the] lines" },
  Japanese: {
    style: "font-family: sans-serif",
    html: "<span lang=ja>[「砂の文字」は、三行に分かれて立ちます。]</span>",
  },
  translucent: { style: "color: rgb(0 90 200 / 0.45)", html: `[${words}]` },
  gradient: { html: `<div class=clipped style="${rainbow}">[${words}]</div>` },
  "a gradient across lines": {
    html: `[Its <span class=clipped style="${rainbow}">gradient runs on and on</span> here]`,
  },
  "a shared gradient": { html: `<div class=clipped style="${rainbow}">One [shared] with other words</div>` },
  "a conic gradient": {
    html: `[{display: block; padding: 9px; background: conic-gradient(red, blue, red); -webkit-background-clip: text; -webkit-text-fill-color: transparent}${words}]`,
  },
  spans: {
    html: `[<i style="color: oklch(55% 0.2 30)">Red</i> <span style="font: 50px serif; color: color(display-p3 0 0.5 0.2)">big</span> <span style="opacity: 0.5; transition: all 9s">faint</span> <code>code</code>]`,
  },
  spaced: { style: "letter-spacing: 0.2em; word-spacing: 14px", html: "[An office AVATAR]" },
  tight: { style: "letter-spacing: -0.05em; font: 800 48px Inter", html: "[Tight office AVATAR type]" },
  cased: {
    html: `[<span style="text-transform: uppercase" lang=tr>istanbul</span> <span style="text-transform: capitalize">don't stop me</span>]`,
  },
  "small capitals": { style: "font-variant: small-caps", html: "[Small Capitals Stand Here]" },
  condensed: { style: "font-stretch: 87.5%", html: `[${words}]` },
  "a variation": { style: "font-family: Inter; font-variation-settings: 'wght' 850", html: `[${words}]` },
  features: {
    style: "font-family: Inter; font-feature-settings: 'zero', 'cv11'; font-variant-numeric: tabular-nums",
    html: "[1,010 aaa 11:00]",
    staysIn: "Firefox",
  },
  padded: {
    html: "[{display: block; padding: 10px 30px; border-left: 6px solid; text-align: right}Padded<br>and broken]",
  },
  hyphenated: {
    style: "width: 200px; font-size: 28px; hyphens: auto",
    html: "<span lang=en>[An ex&shy;traor&shy;dinary development]</span>",
  },
  "right to left": { style: "direction: rtl", html: "[مرحبا بالعالم (Sand 12) שלום עולם!]" },
  "joined across spans": { html: `[مر<span style="color: #c00">حب</span>ا بكم]`, staysIn: all },
  "other scripts": { style: "font-family: sans-serif", html: "[नमस्ते दुनिया สวัสดีชาวโลก <bdo dir=rtl>abc</bdo>]" },
  vertical: { style: "writing-mode: vertical-rl", html: "[縦書きの砂と Sand]", staysIn: all },
  ruby: { html: "[<ruby>砂<rt>suna</rt></ruby>]", staysIn: all },
  "raised and lowered": { html: "[H<sub>2</sub>O is mc<sup>2</sup>]" },
  underlined: {
    html: `<a href=#>[A link]</a> [<u>under</u> <s>struck</s> <mark>mark</mark>]`,
    isAdorned: true,
  },
  emoji: { html: "[Fruit 🍏🍓 and 👩‍🚀 🇯🇵]" },
  outlined: { style: "font: 800 56px 'DejaVu Sans'; -webkit-text-stroke: 2px #c02; color: #fc0", html: "[Outline]" },
  shadowed: { style: "font-size: 56px; text-shadow: 4px 4px #f80", html: "[Shadow]" },
  scaled: { html: `<div style="transform: scale(1.3, 0.8); width: 70%; transform-origin: 0 0">[${words}]</div>` },
  turned: { html: `<div style="transform: rotate(-8deg) skewX(-10deg); margin: 20px">[Turned and skewed]</div>` },
  zoomed: { html: `<div style="zoom: 1.25; font-size: 26px">[${words}]</div>` },
  small: {
    style: "font: 15px serif",
    html: `[${words}, even in the small print of a long paragraph, with office waffle.]`,
  },
  "a flex box": {
    html: `<div style="display: flex; height: 140px; align-items: center">[{display: flex; gap: 30px}<b>A</b><i>flex</i>]</div>`,
  },
  "a letter to a span": { style: "font-size: 56px", html: `[${"AVATAR".replace(/./g, "<span>$&</span>")}]` },
  "unseen parts": {
    html: `[Seen <span hidden>gone</span><span style="visibility: hidden">not</span> <span style="position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)">read</span>too<style></style>]`,
  },
  "with a picture": { html: `[An <svg width=24 height=24><circle cx=12 cy=12 r=12 fill=teal /></svg> icon stays]` },
  "kept spaces": { style: "white-space: pre; font-family: monospace", html: "[a\tb  c\n  d -> e]" },
  "generated quotes": { html: "[He said <q>no</q>]", staysIn: all },
  "an ellipsis": {
    style: "white-space: nowrap; overflow: hidden; text-overflow: ellipsis",
    html: `[${words}]`,
    staysIn: all,
  },
  "a first letter": { html: `<div class=initial>[${words}]</div>`, staysIn: all },
  Chinese: {
    style: "font-family: sans-serif",
    html: "<span lang=zh>[他说：“你好，（世界）！”Sand测试2024年。]</span>",
  },
  "a turned span": { html: `[A <span style="display: inline-block; rotate: 180deg">turn</span>]`, staysIn: all },
  "a nested fill": { html: `[<b><i style="-webkit-text-fill-color: red">Nested</i></b> fill]`, staysIn: all },
  "a picture as the fill": {
    html: `<div class=clipped style="background: url(fill.svg)">[${words}]</div>`,
    staysIn: all,
  },
  "a capital that grows": { style: "text-transform: uppercase", html: "[Große Straße]", staysIn: "WebKit" },
};

export const changes: Record<string, Case> = {
  "a late font": {
    style: "font-family: Late, serif",
    html: `[${words}]`,
    later: `document.fonts.add(await new FontFace("Late", "url(inter.ttf)", { weight: "100 900" }).load())`,
  },
  "a class": { html: `[${words}]`, later: `section.className = "changed"` },
  "a rule": {
    html: `[A <b id=ruled>new</b> rule]`,
    later: `document.styleSheets.item(0).insertRule("#ruled { color: red }")`,
  },
  "a width": { html: `[${words}]`, later: `section.style.width = "200px"` },
  "a neighbour": { html: "A [few words here]", later: `section.firstChild.data = "Quite a "` },
  "a colour scheme": {
    style: "color: light-dark(#203050, #e08020)",
    html: `[${words}]`,
    later: `section.style.colorScheme = "dark"`,
  },
  "a gradient": {
    html: `<div class=clipped style="${rainbow}">[${words}]</div>`,
    later: `section.firstChild.style.backgroundImage = "radial-gradient(red, blue)"`,
  },
  "a shorter text": {
    html: `[${words}]`,
    later: `Object.assign(section.firstChild, { speed: 16, textContent: "Less" })`,
  },
  "a longer text": {
    style: "text-align: center",
    html: "[Less]",
    later: `Object.assign(section.firstChild, { speed: 16, textContent: "${words}" })`,
  },
  "nothing to see": { html: `[${words}]`, later: `section.lang = "en"` },
  "an end to matching": { html: `[${words}]`, later: `section.style.writingMode = "vertical-rl"`, staysIn: all },
};
