import { drawingContext } from "./drawing.ts";

const thumbnailSide = 96;

/** A small copy of a picture, a number to each pixel. */
export function thumbnailOf(picture: CanvasImageSource): Uint32Array {
  const context = drawingContext(thumbnailSide, thumbnailSide);
  context.drawImage(picture, 0, 0, thumbnailSide, thumbnailSide);
  return new Uint32Array(context.getImageData(0, 0, thumbnailSide, thumbnailSide).data.buffer);
}

/** Sums how far the pixels stand out from the background, which is taken from a corner. */
export function inkIn(thumbnail: Uint32Array): number {
  const premultiplied = (pixel: number, shift: number) => (((pixel >>> shift) & 255) * (pixel >>> 24)) / 255;
  const background = thumbnail[0] ?? 0;
  const contrast = (pixel: number) =>
    Math.max(
      ...[0, 8, 16, 24].map((shift) => Math.abs(premultiplied(pixel, shift) - premultiplied(background, shift))),
    );
  return thumbnail.reduce((sum, pixel) => sum + contrast(pixel), 0);
}

/** Gives the type of a picture that has several frames, by the marks that each format puts on those. */
function animationType(bytes: ArrayBuffer): string | undefined {
  const text = new TextDecoder("latin1").decode(bytes);
  if (text.startsWith("GIF8") && text.split("!\xf9\x04").length > 2) return "image/gif";
  if (text.startsWith("PNG", 1) && text.slice(0, text.indexOf("IDAT")).includes("acTL")) return "image/png";
  if (text.startsWith("WEBPVP8X", 8) && text.slice(0, text.indexOf("ANMF") + 1).includes("ANIM")) return "image/webp";
  return text.startsWith("ftypavis", 4) ? "image/avif" : undefined;
}

/**
 * Finds the frame in which an animated logo is finished. A logo may build up from nothing and vanish again, so that is
 * the one that stands longest among the fuller frames, and the last of equals.
 */
async function indexOfFinished(decoder: ImageDecoder): Promise<number> {
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const stills: { frameIndex: number; ink: number; duration: number }[] = [];
  let before: Uint32Array | undefined;
  for (let frameIndex = 0; frameIndex < (decoder.tracks.selectedTrack?.frameCount ?? 1); frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const thumbnail = thumbnailOf(image);
    const duration = image.duration ?? 0;
    image.close();
    const last = stills.at(-1);
    if (last && before?.every((pixel, index) => pixel === thumbnail[index])) last.duration += duration;
    else stills.push({ frameIndex, ink: inkIn(thumbnail), duration });
    before = thumbnail;
  }
  const maxInk = Math.max(...stills.map(({ ink }) => ink));
  const fuller = stills.filter(({ ink }) => ink >= 0.8 * maxInk);
  return fuller.reduce((best, still) => (still.duration >= best.duration ? still : best)).frameIndex;
}

/** Returns the finished frame of an animation, or nothing for a still picture. */
export async function finishedFrame(file: Blob): Promise<ImageBitmap | undefined> {
  const data = await file.arrayBuffer();
  const type = animationType(data);
  if (!type) return undefined;
  const decoders: ImageDecoder[] = [];
  const newDecoder = () => {
    const decoder = new ImageDecoder({ data, type });
    decoders.push(decoder);
    return decoder;
  };
  try {
    const frameIndex = await indexOfFinished(newDecoder());
    // Firefox does not decode a frame again once that has been closed.
    const { image } = await newDecoder().decode({ frameIndex });
    return await createImageBitmap(image).finally(() => image.close());
  } catch (cause) {
    throw new Error("is an animation, which this browser cannot take apart. Save the finished logo as a PNG", {
      cause,
    });
  } finally {
    for (const decoder of decoders) decoder.close();
  }
}
