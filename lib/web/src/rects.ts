export const isEmpty = (rect: DOMRect) => !(rect.width > 0 && rect.height > 0);

/** The rectangle between some sides. It is empty if they are the wrong way round. */
export function between(left: number, top: number, right: number, bottom: number): DOMRect {
  return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
}

export function grown({ left, top, right, bottom }: DOMRect, margin: number): DOMRect {
  return between(left - margin, top - margin, right + margin, bottom + margin);
}

/** The smallest rectangle that holds all of those that are not empty. */
export function joined(rects: DOMRect[]): DOMRect {
  const sides = (side: "left" | "top" | "right" | "bottom") =>
    rects.flatMap((rect) => (isEmpty(rect) ? [] : rect[side]));
  const [left, top] = [Math.min(...sides("left")), Math.min(...sides("top"))];
  return between(left, top, Math.max(...sides("right")), Math.max(...sides("bottom")));
}

export function overlap(a: DOMRect, b: DOMRect): DOMRect {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return between(left, top, Math.min(a.right, b.right), Math.min(a.bottom, b.bottom));
}

/** The pixels that a rectangle covers on a canvas. The matrix may only move and scale. */
export function pixelsUnder({ left, top, right, bottom }: DOMRect, { a, e, f }: DOMMatrix): DOMRect {
  const sides = [a * left + e, a * top + f, a * right + e, a * bottom + f].map(Math.round);
  return between(...(sides as [number, number, number, number]));
}
