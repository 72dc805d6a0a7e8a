// Works out from the page what an element's sand is to be, and where.
import type { Arrivals } from "./arrivals.ts";
import { optionsOf } from "./attributes.ts";
import type { Look, Shape, TextOptions } from "./element-module.ts";
import { patchesOf } from "./gradients.ts";
import { drawWords, type Fills, inkOf, shadowFilter, takeOpacity } from "./lettering.ts";
import { ancestorsOf, type PageText, readText } from "./page-text.ts";
import { Pen } from "./pen.ts";
import { boxAround, fitting, hasOwnHeight, snapped, styleToFit, widened } from "./placing.ts";
import { grown, isEmpty, overlap, pixelsUnder } from "./rects.ts";
import type { Stage } from "./stage.ts";
import { checkDrawable } from "./veil.ts";
import { wordsOf } from "./words.ts";

const maxPixels = 3840 * 1200;
/** The style of a canvas that fills its element. */
const filling = "width: 100%; height: 100%";

export interface Design {
  look: Look;
  shape: Shape;
  /** The text, or the logo. When this changes, the sand crumbles and re-forms. */
  subject: string | ImageData;
  /** Where the canvas lies in the element's space, or undefined if it fills the element. */
  box: DOMRect | undefined;
  /** The canvas's style. */
  css: string;
}

/** How many of the canvas's pixels there are to a CSS pixel. */
function scaleFor(box: DOMRect, stage: Stage): number {
  return Math.min(devicePixelRatio * Math.max(1, stage.space().zoom), Math.sqrt(maxPixels / (box.width * box.height)));
}

function lookFor(box: DOMRect, scale: number, colour: string, host: Element): Look {
  return {
    width: Math.round(box.width * scale),
    height: Math.round(box.height * scale),
    ...optionsOf(host, colour, scale),
  };
}

export function designLogo(stage: Stage, logo: ImageData): Design {
  const { host } = stage;
  const own = new DOMRect(0, 0, host.clientWidth, host.clientHeight);
  const look = lookFor(own, scaleFor(own, stage), getComputedStyle(host).color, host);
  return { look, shape: { pixels: logo }, subject: logo, box: undefined, css: filling };
}

/** Text that has been fitted has left the elements around it, so their gradients are laid over its ink. */
function fillsOf(
  { runs, space }: PageText,
  host: Element,
  fittedInk: DOMRect | undefined,
  images: Arrivals<HTMLImageElement>,
): Fills | undefined {
  const patches = Array.from(new Set(runs.flatMap((run) => run.gradients))).flatMap((element) => {
    const boxes = fittedInk && ancestorsOf(host).includes(element) ? [fittedInk] : space.boxesOf(element);
    return patchesOf(element, boxes).map((patch) => ({ ...patch, element }));
  });
  const loaded = images.get(patches.map((patch) => patch.address));
  if (!loaded) return undefined;
  const fills: Fills = new Map();
  patches.forEach((patch, index) => {
    const image = loaded[index];
    if (!(image instanceof HTMLImageElement)) throw new Error(image?.message);
    fills.set(patch.element, [...(fills.get(patch.element) ?? []), { ...patch, image }]);
  });
  return fills;
}

/**
 * Returns undefined until its gradients have loaded, and null if there is nothing to see. Throws Error if the sand
 * cannot match the text.
 */
export function designText(
  stage: Stage,
  options: TextOptions,
  images: Arrivals<HTMLImageElement>,
  before: Design | undefined,
): Design | null | undefined {
  const { host } = stage;
  const own = hasOwnHeight(stage) ? new DOMRect(0, 0, host.clientWidth, host.clientHeight) : undefined;
  if (own && isEmpty(own)) return null;
  const pen = new Pen(stage.origin);

  const design = () => {
    const text = readText(stage);
    const { space, runs } = text;
    checkDrawable(host, text);
    const words = wordsOf(text, pen);
    if (isEmpty(inkOf(words))) return null;
    // Hinting, and a font's rounded metrics, can put ink a little outside its measured box.
    const ink = grown(inkOf(words), own ? 0.3 : 1.5);
    const fills = fillsOf(text, host, own && ink, images);
    if (!fills) return undefined;

    const subject = runs.map((run) => run.node.data.replace(/\s/g, "")).join("");
    const formerWidth = before?.subject === subject ? 0 : (before?.box?.width ?? 0);
    const wanted = own ?? widened(boxAround(host, text, ink), formerWidth, host, space);
    const scale = scaleFor(wanted, stage);
    const box = own ?? snapped(wanted, space, scale);
    const fit = own ? fitting(ink, parseFloat(getComputedStyle(stage.text).fontSize), own, options) : new DOMMatrix();
    const toCanvas = new DOMMatrix().scale(scale).translate(-box.left, -box.top).multiply(fit);
    const look = lookFor(box, scale, runs[0]?.style["-webkit-text-fill-color"] ?? "", host);
    const area = overlap(pixelsUnder(grown(ink, 1), toCanvas), new DOMRect(0, 0, look.width, look.height));
    const pixels = drawWords(words, pen, fills, options, toCanvas, area);
    const opacity = takeOpacity(pixels);
    if (opacity === 0) return null;
    const em = toCanvas.a * Math.min(...runs.map((run) => parseFloat(run.style["font-size"])));
    const place = own ? filling : `left: ${box.x}px; top: ${box.y}px; width: ${box.width}px; height: ${box.height}px`;
    return {
      look,
      shape: { pixels, area, em, leftward: words[0]?.direction === "rtl" },
      subject,
      box: own ? undefined : box,
      css: `${place}; opacity: ${opacity}; filter: ${shadowFilter(runs, fit.a)}`,
    };
  };
  try {
    return own ? stage.withTextStyle(styleToFit(stage, own, options), design) : design();
  } finally {
    pen.context.canvas.remove();
  }
}

/** Puts a text that is about to crumble on the canvas of the next, and shrinks it if it must. A logo is fitted anew. */
export function carriedOver({ shape, look }: Design, next: Look, anchor: number): Shape {
  if (!shape.area) return shape;
  const scale = Math.min(1, next.width / look.width, next.height / shape.area.bottom);
  const shift = anchor * (next.width - scale * look.width);
  const drop = Math.min((1 - scale) * shape.area.bottom, next.height - scale * shape.area.bottom);
  return { ...shape, area: pixelsUnder(shape.area, new DOMMatrix().translate(shift, drop).scale(scale)) };
}
