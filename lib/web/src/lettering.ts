// Draws the page's words as a picture for the sand to take its shape and colours from.
import { drawingContext, pixelsOf } from "./drawing.ts";
import type { TextOptions } from "./element-module.ts";
import type { Patch } from "./gradients.ts";
import type { Run } from "./page-text.ts";
import type { Pen } from "./pen.ts";
import { grown, joined } from "./rects.ts";
import type { Word } from "./words.ts";

/** The loaded background of an element that cuts it to its text. */
export type Fills = Map<Element, (Patch & { image: HTMLImageElement })[]>;

const strokeOf = (run: Run) => parseFloat(run.style["-webkit-text-stroke-width"]) || 0;

export const inkOf = (words: Word[]) => joined(words.map(({ ink, run }) => grown(ink, strokeOf(run))));

/** The sand casts the text's shadow, wherever it is. Throws Error unless a filter can stand for that shadow. */
export function shadowFilter(runs: Run[], scale: number): string {
  const [shadow = "", another] = new Set(runs.map((run) => run.style["text-shadow"]));
  const layers = Array.from(shadow.matchAll(/(.+?) (\S+)px (\S+)px (\S+)px(?:, |$)/g), ([, colour, ...lengths]) => {
    const [x = 0, y = 0, blur = 0] = lengths.map((length) => Number(length) * scale);
    return { isSharp: blur === 0, filter: `drop-shadow(${colour ?? ""} ${x}px ${y}px ${blur / 2}px)` };
  });
  // Each filter casts a shadow of the shadows before it too, which only a blur hides.
  if (another || layers.filter(({ isSharp }) => isSharp).length > 1) throw new Error("it has several shadows");
  return layers.map(({ filter }) => filter).join(" ");
}

/** The gradient that the options give a run in place of its own colour, if they do. */
function tintOf(run: Run, ink: DOMRect, options: TextOptions, { context }: Pen): CanvasGradient | undefined {
  const [top, bottom] = (["top_colour", "bottom_colour"] as const).map((name) =>
    options.given.includes(name) ? options[name] : undefined,
  );
  const given = top ?? bottom;
  if (!given) return undefined;
  const own = run.gradients.length > 0 ? given : run.style["-webkit-text-fill-color"];
  const angle = (options.gradient_angle * Math.PI) / 180;
  const reach = (Math.abs(Math.sin(angle)) * ink.width + Math.abs(Math.cos(angle)) * ink.height) / 2;
  const [across, down] = [-reach * Math.sin(angle), reach * Math.cos(angle)];
  const [x, y] = [ink.x + ink.width / 2, ink.y + ink.height / 2];
  const gradient = context.createLinearGradient(x - across, y - down, x + across, y + down);
  gradient.addColorStop(0, top ?? own);
  gradient.addColorStop(1, bottom ?? own);
  return gradient;
}

function drawWord(pen: Pen, { run, text, direction, x, y }: Word, fillStyle: string | CanvasGradient): void {
  const { context } = pen;
  pen.use(run);
  const strokeStyle = run.style["-webkit-text-stroke-color"];
  Object.assign(context, { fillStyle, strokeStyle, direction, lineWidth: strokeOf(run), globalAlpha: run.opacity });
  // The page puts a baseline on a whole pixel too.
  const { d: scale, f: shift } = context.getTransform();
  const baseline = (Math.round(scale * y + shift) - shift) / scale;
  const strokesFirst = run.style["paint-order"].startsWith("stroke");
  if (strokeOf(run) > 0 && strokesFirst) context.strokeText(text, x, baseline);
  context.fillText(text, x, baseline);
  if (strokeOf(run) > 0 && !strokesFirst) context.strokeText(text, x, baseline);
}

/** `toCanvas` takes the words to the canvas's pixels, of which those in `area` are drawn. */
export function drawWords(
  words: Word[],
  pen: Pen,
  fills: Fills,
  options: TextOptions,
  toCanvas: DOMMatrix,
  area: DOMRect,
): ImageData {
  const toPicture = new DOMMatrix().translate(-area.left, -area.top).multiply(toCanvas);
  const picture = drawingContext(area.width, area.height);
  for (const [element, patches] of fills) {
    pen.clear(area, toPicture);
    for (const word of words) if (word.run.gradients.includes(element)) drawWord(pen, word, "black");
    const layer = drawingContext(area.width, area.height);
    layer.setTransform(toPicture);
    for (const { image, offset, box } of patches)
      layer.drawImage(image, offset, 0, box.width, box.height, box.x, box.y, box.width, box.height);
    layer.resetTransform();
    layer.globalCompositeOperation = "destination-in";
    layer.drawImage(pen.context.canvas, 0, 0);
    picture.drawImage(layer.canvas, 0, 0);
  }
  pen.clear(area, toPicture);
  const ink = inkOf(words);
  for (const word of words)
    drawWord(pen, word, tintOf(word.run, ink, options, pen) ?? word.run.style["-webkit-text-fill-color"]);
  picture.drawImage(pen.context.canvas, 0, 0);
  return pixelsOf(picture);
}

/**
 * Makes a translucent picture opaque, and returns the opacity that brings it back. Grains that were translucent
 * themselves would pile up darker than the text.
 */
export function takeOpacity({ data }: ImageData): number {
  let maxAlpha = 0;
  for (let index = 3; index < data.length && maxAlpha < 255; index += 4)
    maxAlpha = Math.max(maxAlpha, data[index] ?? 0);
  for (let index = 3; index < data.length && maxAlpha < 255; index += 4)
    data[index] = (255 * (data[index] ?? 0)) / maxAlpha;
  return maxAlpha / 255;
}
