// Has the browser paint a background that is cut to the shape of text, so that every form of gradient is right.
import { isEmpty } from "./rects.ts";

/** An SVG picture of a background, of which the part that starts at `offset` lies in `box`. */
export interface Patch {
  address: string;
  offset: number;
  box: DOMRect;
}

const copied = ["color", "image", "size", "position", "repeat", "origin", "blend-mode"];

function pictureOf(style: CSSStyleDeclaration, width: number, height: number): string {
  const block = document.createElement("div");
  for (const name of [...copied.map((part) => `background-${part}`), "padding", "border-width"])
    block.style.setProperty(name, style.getPropertyValue(name));
  const sides = { width: `${width}px`, height: `${height}px`, boxSizing: "border-box" };
  Object.assign(block.style, sides, { borderStyle: "solid", borderColor: "transparent" });
  const size = `width="${Math.ceil(width)}" height="${Math.ceil(height)}"`;
  const content = `<foreignObject ${size}>${new XMLSerializer().serializeToString(block)}</foreignObject>`;
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${content}</svg>`)}`;
}

/** `boxes` are the element's own, one for each line. Throws Error if an SVG picture cannot show its background. */
export function patchesOf(element: Element, boxes: DOMRect[]): Patch[] {
  const style = getComputedStyle(element);
  if (/url\("(?!data:)/.test(style.backgroundImage) || style.backgroundAttachment.includes("fixed"))
    throw new Error("the text is filled with a picture, or a fixed background");
  if (style.getPropertyValue("-webkit-background-clip").includes("box"))
    throw new Error("only a part of the background is cut to the text");

  // Unless it is cloned, the background of an element on several lines is that of one long line.
  const breaking = ["", "-webkit-"].map((prefix) => style.getPropertyValue(`${prefix}box-decoration-break`));
  const isCloned = breaking.includes("clone");
  const length = boxes.reduce((sum, box) => sum + box.width, 0);
  let passed = 0;
  return (style.direction === "rtl" ? [...boxes].reverse() : boxes)
    .filter((box) => !isEmpty(box))
    .map((box) => {
      const offset = isCloned ? 0 : passed;
      passed += box.width;
      return { address: pictureOf(style, isCloned ? box.width : length, box.height), offset, box };
    });
}

export async function loadPatch(address: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: address });
  await image.decode().catch((cause: unknown) => {
    throw new Error("a gradient needs 'img-src data:' in the site's content policy", { cause });
  });
  return image;
}
