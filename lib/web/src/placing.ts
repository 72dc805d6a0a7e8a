// Decides where the canvas lies, and where the text lies on it.
import type { TextOptions } from "./element-module.ts";
import { ancestorsOf, blockOf, type PageText, rangeOf, readText } from "./page-text.ts";
import { between, grown, joined, overlap } from "./rects.ts";
import type { Space, Stage } from "./stage.ts";

/** Whether the element has a height that does not follow from its text. */
export function hasOwnHeight(stage: Stage): boolean {
  const { display, aspectRatio, minHeight, height } = getComputedStyle(stage.host);
  if (display === "inline") return false;
  if (aspectRatio !== "auto" || parseFloat(minHeight) > parseFloat(height) - 1) return true;
  const own = stage.host.offsetHeight;
  return stage.withTextStyle(`display: block; height: ${own + 100}px`, () => stage.host.offsetHeight === own);
}

/** The top of whatever comes first under some lines. */
function topOfNext(host: Element, lines: DOMRect, space: Space, em: number): number {
  const isUnder = (box: DOMRect) => box.top > lines.bottom - em / 2 && box.height > 0 && overlap(box, lines).width > 0;
  for (const ancestor of ancestorsOf(host)) {
    for (let next = ancestor.nextSibling; next; next = next.nextSibling) {
      const under = space.boxesOf(next instanceof Element ? next : rangeOf(next)).find(isUnder);
      if (under) return under.top;
    }
  }
  return Infinity;
}

/** Where sand can be without being clipped, or making anything scroll. */
function roomAround(host: Element, space: Space): DOMRect {
  const { clientWidth, scrollHeight } = document.documentElement;
  let room = space.boxOf(new DOMRect(0, -scrollY, clientWidth, scrollHeight));
  for (const ancestor of ancestorsOf(host)) {
    if (ancestor === document.body) break;
    if (getComputedStyle(ancestor).overflow === "visible" || ancestor.clientWidth === 0) continue;
    const { left, top } = space.boxOf(ancestor.getBoundingClientRect());
    const inside = { left: left + ancestor.clientLeft, top: top + ancestor.clientTop - ancestor.scrollTop };
    const height = getComputedStyle(ancestor).overflowY === "hidden" ? ancestor.clientHeight : ancestor.scrollHeight;
    room = overlap(room, new DOMRect(inside.left, inside.top, ancestor.clientWidth, height));
  }
  return room;
}

/** The box of sand that stands in its text. It spills a little to the sides, and piles below if that is free. */
export function boxAround(host: HTMLElement, { runs, space }: PageText, ink: DOMRect): DOMRect {
  const em = Math.max(...runs.map((run) => parseFloat(run.style["font-size"])));
  const lines = joined(runs.flatMap((run) => run.lines));
  const bottom = Math.min(lines.bottom + 0.45 * em, topOfNext(host, lines, space, em));
  const own = host.clientHeight > 0 ? space.boxesOf(host) : [];
  const { left, right } = grown(joined([lines, ...own]), 0.3 * em);
  const wanted = joined([between(left, lines.top, right, bottom), ...own]);
  return joined([overlap(wanted, roomAround(host, space)), ink]);
}

/** The point of a text's width that stays put as the text changes: 0 for its left end, and 1 for its right. */
export function anchorOf(host: Element): number {
  const { textAlign, direction } = getComputedStyle(blockOf(host));
  if (textAlign.endsWith("center")) return 0.5;
  return Number(textAlign.endsWith("right") || textAlign === (direction === "rtl" ? "start" : "end"));
}

/** Keeps room for a longer text to crumble where it stood, unless other words have moved up into that place. */
export function widened(box: DOMRect, width: number, host: Element, space: Space): DOMRect {
  if (width <= box.width || blockOf(host).textContent.trim() !== host.textContent.trim()) return box;
  const wide = new DOMRect(box.x - anchorOf(host) * (width - box.width), box.y, width, box.height);
  return joined([box, overlap(wide, roomAround(host, space))]);
}

/** Moves a box's sides to whole pixels of the screen, so that the browser need not resample the canvas. */
export function snapped(box: DOMRect, space: Space, scale: number): DOMRect {
  const { e, f } = space.toViewport;
  const snap = (side: number, origin: number) =>
    (Math.round(side * scale + origin * devicePixelRatio) - origin * devicePixelRatio) / scale;
  return between(snap(box.left, e), snap(box.top, f), snap(box.right, e), snap(box.bottom, f));
}

/** The most that some text may be enlarged to fit a box. */
function scaleToFit(text: DOMRect, em: number, box: DOMRect, options: TextOptions): number {
  const [width, height] = [box.width, box.height];
  const inside = 0.96;
  if (options.text_size) return Math.min(1, (inside * width) / text.width, (inside * height) / text.height);
  return Math.min(
    (Math.min(inside, options.text_box_width) * width) / text.width,
    (Math.min(inside, options.text_box_height) * height) / text.height,
    (options.max_text_size * height) / 1080 / em,
    (options.max_text_size_of_width * width) / em,
    (options.max_text_size_of_height * height) / em,
  );
}

/** Has the browser try some lengths of line, and returns the style with which the text fills a box best. */
export function styleToFit(stage: Stage, box: DOMRect, options: TextOptions): string {
  const em = parseFloat(getComputedStyle(stage.text).fontSize);
  const styleWith = (width: string) =>
    `display: block; position: absolute; top: 0; left: 0; width: ${width}; min-width: min-content; text-indent: 0; ` +
    "text-align: center; line-height: 1.1; text-rendering: geometricPrecision";
  const attempt = (width: string) =>
    stage.withTextStyle(styleWith(width), () => {
      const lines = joined(readText(stage).runs.flatMap((run) => run.lines));
      return { width, length: lines.width, scale: scaleToFit(lines, em, box, options) };
    });
  let best = attempt("max-content");
  const shortest = Math.sqrt((best.length * em * box.width) / box.height);
  for (let length = 0.85 * best.length; options.wrap && length > shortest; length *= 0.85) {
    const next = attempt(`${length}px`);
    // A line is broken only if that makes the text clearly larger.
    if (next.scale > 1.1 * best.scale) best = next;
  }
  return styleWith(best.width);
}

/** The matrix that fits some ink to a box, as the options say. */
export function fitting(ink: DOMRect, em: number, box: DOMRect, options: TextOptions): DOMMatrix {
  const scale = scaleToFit(ink, em, box, options);
  const startOf = (side: number, position: number, length: number) =>
    Math.max(0.02 * side, Math.min(side * position - length / 2, 0.98 * side - length));
  const left = startOf(box.width, options.position_x, scale * ink.width);
  const top = startOf(box.height, options.position_y, scale * ink.height);
  return new DOMMatrix().translate(left, top).scale(scale).translate(-ink.left, -ink.top);
}
