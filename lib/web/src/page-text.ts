// Reads an element's text as the page has styled it and laid it out.
import type { Space, Stage } from "./stage.ts";

/** A canvas's `font` has no place for these, but Chromium and WebKit take them from its element's style. */
export const fontDetails = [
  "font-feature-settings",
  "font-variation-settings",
  "font-variant-numeric",
  "font-variant-ligatures",
  "font-variant-east-asian",
  "font-variant-alternates",
  "font-variant-position",
  "font-variant-emoji",
  "font-size-adjust",
  "font-optical-sizing",
  "font-synthesis",
  "font-palette",
  "-webkit-font-smoothing",
] as const;

const properties = [
  ...fontDetails,
  ...(["font-family", "font-size", "font-style", "font-weight", "font-stretch", "font-variant-caps"] as const),
  ...(["font-kerning", "text-rendering", "letter-spacing", "text-transform", "hyphens", "unicode-bidi"] as const),
  ...(["direction", "writing-mode", "visibility", "color", "text-shadow", "text-decoration-line"] as const),
  ...(["-webkit-text-fill-color", "-webkit-text-stroke-color", "-webkit-text-stroke-width", "paint-order"] as const),
] as const;

/** A copy of a computed style, which stays as it is when the real text is hidden. */
export type Style = Record<(typeof properties)[number], string>;

/** A text node, and its box on each line. */
export interface Run {
  node: Text;
  lines: DOMRect[];
  parent: Element;
  style: Style;
  language: string;
  opacity: number;
  /** The elements whose backgrounds are cut to the text's shape, from back to front. */
  gradients: Element[];
}

export interface PageText {
  space: Space;
  runs: Run[];
  /** The elements within the element. */
  inner: Element[];
}

/** An element and those around it, as they are drawn: through slots and shadow trees. */
export function ancestorsOf(element: Element): Element[] {
  const ancestors = [];
  for (let node: Node | null = element; node instanceof Element;) {
    ancestors.push(node);
    const parent: Node | null = node.assignedSlot ?? node.parentNode;
    node = parent instanceof ShadowRoot ? parent.host : parent;
  }
  return ancestors;
}

/** The element that makes the lines which an element is on. */
export function blockOf(element: Element): Element {
  const isBlock = (ancestor: Element) => !/^(inline|contents)$/.test(getComputedStyle(ancestor).display);
  return ancestorsOf(element).find(isBlock) ?? element;
}

export function rangeOf(node: Node): Range {
  const range = document.createRange();
  range.selectNode(node);
  return range;
}

function childrenOf(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length > 0 ? assigned : Array.from((element.shadowRoot ?? element).childNodes);
}

function styleOf(element: Element): Style {
  const computed = getComputedStyle(element);
  return Object.fromEntries(properties.map((name) => [name, computed.getPropertyValue(name)])) as Style;
}

function hasGradient(element: Element): boolean {
  return getComputedStyle(element).getPropertyValue("-webkit-background-clip").includes("text");
}

export function readText(stage: Stage): PageText {
  const text: PageText = { space: stage.space(), runs: [], inner: [] };
  const visit = (parent: HTMLElement, outer: Pick<Run, "language" | "opacity" | "gradients">) => {
    const style = styleOf(parent);
    const language = parent.lang || outer.language;
    const opacity = outer.opacity * Number(getComputedStyle(parent).opacity);
    const gradients = hasGradient(parent) ? [...outer.gradients, parent] : outer.gradients;
    for (const node of childrenOf(parent)) {
      if (node instanceof HTMLElement) {
        // Text that is only for screen readers is clipped to one pixel.
        if (node.clientWidth === 1) continue;
        if (parent !== stage.text) text.inner.push(node);
        visit(node, { language, opacity, gradients });
      } else if (node instanceof Text && node.data.trim() !== "" && style.visibility === "visible") {
        const lines = text.space.boxesOf(rangeOf(node));
        if (lines.length > 0) text.runs.push({ node, lines, parent, style, language, opacity, gradients });
      }
    }
  };
  const ancestors = ancestorsOf(stage.host);
  const language = ancestors.find((ancestor) => ancestor.hasAttribute("lang"))?.getAttribute("lang") ?? "";
  visit(stage.text, { language, opacity: 1, gradients: ancestors.filter(hasGradient).reverse() });
  return text;
}

export const showsSand = () => matchMedia("screen and (forced-colors: none)").matches;
export const wantsReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** All that the sand's look depends on. Reading it changes nothing, and is quick. */
export class Snapshot {
  readonly #exact: string;
  readonly #lengths: number[];

  constructor(stage: Stage, attributes: string) {
    const { space, runs, inner } = readText(stage);
    const { host } = stage;
    this.#exact = JSON.stringify([
      attributes,
      styleOf(host),
      runs.map((run) => [run.node.data, run.style, run.language, run.opacity]),
      runs.flatMap((run) => run.gradients).map((box) => [getComputedStyle(box).backgroundImage, box.textContent]),
      // Hiding the real text masks some of the style of these.
      inner.map((element) => [element.getAttribute("class"), element.getAttribute("style")]),
      Array.from(document.fonts).filter((face) => face.status === "loaded").length,
      [showsSand(), wantsReducedMotion(), devicePixelRatio],
    ]);
    const sides = runs.flatMap((run) => run.lines).flatMap((box) => [box.left, box.top, box.right, box.bottom]);
    this.#lengths = [...sides, host.clientWidth, host.clientHeight, Math.log(space.zoom)];
  }

  /** A transform that is being animated leaves rounding errors, and a small change of zoom needs no finer canvas. */
  equals(other: Snapshot): boolean {
    if (this.#exact !== other.#exact || this.#lengths.length !== other.#lengths.length) return false;
    return !this.#lengths.some((length, index) => Math.abs(length - (other.#lengths[index] ?? 0)) > 0.2);
  }
}
