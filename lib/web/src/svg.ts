// The messages of the errors here follow the file's name.
import { inkIn, thumbnailOf } from "./animations.ts";
import { drawingContext, pixelsOf } from "./drawing.ts";
import { between, grown, overlap } from "./rects.ts";

/** The longer side at which an SVG is laid out, and searched for its drawing. */
const layoutSide = 512;

async function parseSvg(file: Blob): Promise<SVGSVGElement> {
  const declared = /^<\?xml[^>]*encoding=["'](iso-8859-\d+|windows-\d+)/i.exec(await file.slice(0, 99).text())?.[1];
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16" : declared).decode(bytes);
  const parsed = new DOMParser().parseFromString(text.trimStart(), "image/svg+xml");
  const svg = parsed.documentElement;
  if (svg instanceof SVGSVGElement && !parsed.querySelector("parsererror")) return svg;
  throw new Error("is not an SVG that this browser can read. Export it again");
}

/** A browser runs no script in a picture, and loads no other file for it. It would leave those parts out in silence. */
function checkIsWhole(svg: SVGSVGElement): void {
  for (const part of svg.querySelectorAll<SVGImageElement | SVGUseElement>("image, use, feImage")) {
    if (/^\s*(#|data:|$)/.test(part.href.baseVal)) continue;
    throw new Error(`has an <${part.localName}> that links to another file. Export it with its pictures embedded`);
  }
  const textOf = (selector: string) => Array.from(svg.querySelectorAll(selector), (part) => part.textContent).join();
  const styles = textOf("style");
  if (textOf("text").trim() && /@import|@font-face[^}]*url\(/.test(styles) && !/@font-face[^}]*data:/.test(styles))
    throw new Error("has a <text> whose font is in another file. Export it with its text as outlines");
  if (/svgator|animat/i.test(textOf("script")))
    throw new Error("is animated by a <script>. Export the finished logo as a still SVG or a PNG");
}

/** Gives the drawing a size, since browsers differ over one that has none. Returns its true aspect ratio. */
function setSize(svg: SVGSVGElement): number {
  const lengthOf = (side: "width" | "height") =>
    /^[\d.e+]+(px|pt|pc|mm|cm|in)?$/.test(svg.getAttribute(side)?.trim() ?? "") ? svg[side].baseVal.value : 0;
  const [width, height] = [lengthOf("width"), lengthOf("height")];
  const box = svg
    .getAttribute("viewBox")
    ?.trim()
    .split(/[\s,]+/)
    .map(Number) ?? [0, 0, width || 2048, height || 2048];
  const [, , boxWidth = 1, boxHeight = 1] = box;
  const [across, down] = width && height ? [width, height] : [boxWidth, boxHeight];
  const scale = layoutSide / Math.max(across, down);
  // Whole pixels change the shape a little, which must not leave a clear strip beside a background.
  if (Math.abs((across * boxHeight) / (down * boxWidth) - 1) < 0.01) svg.setAttribute("preserveAspectRatio", "none");
  svg.setAttribute("viewBox", box.join(" "));
  svg.setAttribute("width", String(Math.round(across * scale) || 1));
  svg.setAttribute("height", String(Math.round(down * scale) || 1));
  return across / down;
}

/** Sets what a SMIL animation would, at a fraction of its way. */
function applyAnimation(animation: SVGAnimationElement, fraction: number): void {
  const attribute = (name: string) => animation.getAttribute(name) ?? "";
  const id = attribute("href") || attribute("xlink:href");
  const target = id ? animation.ownerDocument.getElementById(id.slice(1)) : animation.parentElement;
  const values = (attribute("values") || attribute("to")).split(";").filter((value) => value.trim());
  const value = values[Math.round(fraction * (values.length - 1))];
  const name = attribute("attributeName");
  if (!name || !value) throw new Error(`ends on an <${animation.localName}>. Export the finished logo as a still SVG`);
  if (animation.localName === "animateTransform") {
    const before = attribute("additive") === "sum" ? target?.getAttribute(name) : "";
    target?.setAttribute(name, `${before ?? ""} ${attribute("type") || "translate"}(${value})`);
  } else {
    target?.setAttribute(name, value);
    target?.style.setProperty(name, value);
  }
}

/** Makes a still picture in which every animation has ended, or else stands at a fraction of its way. */
async function stillOf(animated: SVGSVGElement, fraction?: number): Promise<HTMLImageElement> {
  const svg = (animated.ownerDocument.cloneNode(true) as Document).documentElement;
  for (const animation of svg.querySelectorAll<SVGAnimationElement>("animate, animateTransform, animateMotion, set")) {
    const has = (name: string, pattern: RegExp) => pattern.test(animation.getAttribute(name) ?? "");
    const loops = has("repeatCount", /indefinite/) || has("repeatDur", /indefinite/);
    const stays = has("fill", /freeze/) || (animation.localName === "set" && !has("dur", /\d/));
    const waits = has("begin", /click|mouse|focus|indefinite/);
    if (!waits && stays && !loops) applyAnimation(animation, 1);
    else if (!waits && fraction && animation.matches("[attributeName]:is([values], [to])"))
      applyAnimation(animation, fraction);
    animation.remove();
  }
  const timing = fraction ? ["duration: 1s", `delay: -${fraction}s`, "fill-mode: both"] : ["duration: 0s", "delay: 0s"];
  const rules = [...timing, "iteration-count: 1", "play-state: paused"].map((rule) => `animation-${rule} !important;`);
  const style = svg.appendChild(document.createElementNS(svg.namespaceURI, "style"));
  style.textContent = `* { ${rules.join(" ")} }`;

  const image = new Image();
  // Through a blob's address, an SVG that holds HTML would make the canvas unreadable.
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode().catch((cause: unknown) => {
    throw new Error("cannot be drawn. The site's content policy must allow pictures from data:", { cause });
  });
  return image;
}

/** A loop has no end, and may rest on an empty picture, so a clearly fuller moment of it is taken instead. */
async function finishedStillOf(svg: SVGSVGElement): Promise<HTMLImageElement> {
  let best = await stillOf(svg);
  const loops = /infinite|indefinite|\.end\b/.test(new XMLSerializer().serializeToString(svg));
  if (!loops) return best;
  let inkToBeat = 1.1 * inkIn(thumbnailOf(best));
  for (let tenths = 10; tenths > 0; tenths--) {
    const still = await stillOf(svg, tenths / 10);
    const ink = inkIn(thumbnailOf(still));
    if (ink <= inkToBeat) continue;
    best = still;
    inkToBeat = ink;
  }
  return best;
}

/** Finds the part of a picture that is not clear, with a little clear margin. */
function drawnPartOf(image: HTMLImageElement): DOMRect {
  const { width, height } = image;
  const context = drawingContext(width, height);
  context.drawImage(image, 0, 0, width, height);
  const drawn = { left: width, top: height, right: 0, bottom: 0 };
  new Uint32Array(context.getImageData(0, 0, width, height).data.buffer).forEach((pixel, index) => {
    if (pixel === 0) return;
    drawn.left = Math.min(drawn.left, index % width);
    drawn.right = Math.max(drawn.right, (index % width) + 1);
    drawn.top = Math.min(drawn.top, Math.floor(index / width));
    drawn.bottom = Math.floor(index / width) + 1;
  });
  if (drawn.right === 0) throw new Error("is blank as this browser draws it. Export the finished logo as a PNG");
  const margin = 4;
  return overlap(
    grown(between(drawn.left, drawn.top, drawn.right, drawn.bottom), margin),
    new DOMRect(0, 0, width, height),
  );
}

/** Draws an SVG without its empty margins, so that the logo itself has the size that `sizeFor` gives its shape. */
export async function drawSvg(
  file: Blob,
  sizeFor: (width: number, height: number) => [number, number],
): Promise<ImageData> {
  const svg = await parseSvg(file);
  checkIsWhole(svg);
  const aspect = setSize(svg);
  const image = await finishedStillOf(svg);
  const part = drawnPartOf(image);
  const [width, height] = sizeFor((aspect * part.width) / image.width, part.height / image.height);
  const context = drawingContext(width, height);
  context.scale(width / part.width, height / part.height);
  context.drawImage(image, -part.x, -part.y);
  return pixelsOf(context);
}
