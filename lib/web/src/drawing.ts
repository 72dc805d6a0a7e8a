export function drawingContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

let isReadable = false;

/** Reads a whole canvas. Throws Error if the browser would give noise instead, as it may to resist fingerprinting. */
export function pixelsOf(context: OffscreenCanvasRenderingContext2D): ImageData {
  if (!isReadable) {
    const sample = drawingContext(8, 8);
    sample.fillStyle = "#808080";
    sample.fillRect(0, 0, 8, 4);
    const { data } = sample.getImageData(0, 0, 8, 8);
    const expected = (index: number) => (index >= data.length / 2 ? 0 : index % 4 === 3 ? 255 : 128);
    // Some browsers only change the lowest bits, which does no harm.
    isReadable = data.every((value, index) => Math.abs(value - expected(index)) < 8);
  }
  if (!isReadable)
    throw new Error(
      "this browser gives noise when a canvas is read, unless the site is allowed to extract canvas data",
    );
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}
