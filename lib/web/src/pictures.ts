import { finishedFrame } from "./animations.ts";
import { drawingContext, pixelsOf } from "./drawing.ts";
import { drawSvg } from "./svg.ts";

/** Safari on a phone has no larger canvas. */
const maxPixels = 4096 * 4096;

/** The size of a picture whose longer side is `side`, or as near to that as a canvas allows. */
function sizeFor(width: number, height: number, side: number): [number, number] {
  const scale = Math.min(side / Math.max(width, height), Math.sqrt(maxPixels / (width * height)));
  return [Math.max(1, Math.floor(width * scale + 1e-6)), Math.max(1, Math.floor(height * scale + 1e-6))];
}

async function decodeBitmap(file: Blob, side: number): Promise<ImageData> {
  const image = new Image();
  // Firefox leaves out the last rows of a JPEG that lacks its end marker, and a second one does no harm.
  const ended = file.type === "image/jpeg" ? new Blob([file, Uint8Array.of(0xff, 0xd9)]) : file;
  image.src = URL.createObjectURL(ended);
  try {
    await image.decode();
  } catch (cause) {
    throw new Error("is not a picture that this browser can read. Save it as SVG, PNG or JPEG", { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const [width, height] = sizeFor(image.width, image.height, Math.min(side, Math.max(image.width, image.height)));
  const frame = await finishedFrame(file);
  const context = drawingContext(width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(frame ?? image, 0, 0, width, height);
  frame?.close();
  return pixelsOf(context);
}

/**
 * Has the browser decode a picture. An SVG is drawn with a longer side of `side` pixels, and a larger bitmap is shrunk
 * to that. An animation gives its finished picture. Throws an Error whose message starts with `name`.
 */
export async function decodePicture(file: Blob, name: string, side = 2048): Promise<ImageData> {
  try {
    // A file's type comes from its name, or from a server that may know none.
    const isSvg =
      file.type.includes("svg") || /^\s*<(\?xml|!--|!doctype svg|svg)/i.test(await file.slice(0, 999).text());
    return await (isSvg ? drawSvg(file, (width, height) => sizeFor(width, height, side)) : decodeBitmap(file, side));
  } catch (cause) {
    throw new Error(`'${name}' ${(cause as Error).message}`, { cause });
  }
}

/** Says what a message calls the picture at an address. */
export function pictureName(address: string): string {
  return address.startsWith("data:") ? "the logo" : address;
}

export async function fetchFile(address: string): Promise<Blob> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new Error(`'${pictureName(address)}' cannot be fetched`);
  return response.blob();
}

export async function fetchPicture(address: string, side?: number): Promise<ImageData> {
  return decodePicture(await fetchFile(address), pictureName(address), side);
}
