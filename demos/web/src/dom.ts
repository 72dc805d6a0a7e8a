import { isOverlay } from "./address.ts";

/** Finds an element that index.html is known to have. */
export function find<Found extends Element>(
  selector: string,
  type: new () => Found,
  root: ParentNode = document,
): Found {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

// These change the page only if they must, since a screen reader announces each change.

export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setAttribute(element: Element, name: string, value: string | number | boolean | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/** Makes the children just these. One that stays keeps the focus, even if it has to move. */
export function setChildren(parent: Element, children: Element[]): void {
  const focused = document.activeElement;
  for (const child of Array.from(parent.children)) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

export function showNotice(text: string, isWarning: boolean, isQuestion = false): void {
  const notice = find("#notice", HTMLElement);
  // An overlay hides its notices from a stream's viewers, so they go to the console.
  if (isOverlay && text && text !== notice.textContent) console.warn(text);
  setText(notice, text);
  notice.classList.toggle("warning", isWarning);
  notice.classList.toggle("question", isQuestion);
}

/** Whether the notice asks for a second press. */
export function isAsking(): boolean {
  return find("#notice", HTMLElement).matches(".question");
}

export function drawOn(canvas: HTMLCanvasElement, pixels: ImageData): void {
  canvas.width = pixels.width;
  canvas.height = pixels.height;
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
