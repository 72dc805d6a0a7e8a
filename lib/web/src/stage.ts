const axisLength = 1024;

const rules = {
  // The element is laid out as a span would be, so that the page is the same with it and without.
  always: `
    :host([hidden]) { display: none !important; }
    :host([logo]) { display: inline-block; width: 300px; height: 200px; }
    div { display: contents; }
    canvas, .origin, .origin > * { all: initial; position: absolute; top: 0; left: 0; pointer-events: none; }
    canvas { display: none; visibility: inherit; }
    .origin { width: 0; height: 0; overflow: hidden; }
    .origin .x { left: ${axisLength}px; }
    .origin .y { top: ${axisLength}px; }`,
  sized: ":host { display: inline-block; }",
  // WebKit leaves positioned text out of an ancestor's gradient, so an element with no sand is not positioned.
  measured: ":host { position: relative; }",
  veiled: `
    div, ::slotted(*) {
      -webkit-text-fill-color: transparent !important; -webkit-text-stroke-width: 0 !important;
      text-shadow: none !important;
    }
    canvas { display: block; }`,
  // Chromium cuts an ancestor's gradient to any text that stands over it, even with no opacity.
  lifted: "div { display: inline; position: relative; top: -9999px; }",
};
type Rule = keyof typeof rules;

const sheets = new Map<Rule, CSSStyleSheet>();

function sheetOf(rule: Rule): CSSStyleSheet {
  const sheet = sheets.get(rule) ?? new CSSStyleSheet();
  if (!sheets.has(rule)) sheet.replaceSync(rules[rule]);
  sheets.set(rule, sheet);
  return sheet;
}

function span(className: string): HTMLElement {
  return Object.assign(document.createElement("span"), { className });
}

/** The element's own CSS pixels, before any zoom or transform. Its origin is where the canvas is placed from. */
export class Space {
  readonly toViewport: DOMMatrix;
  /** How much larger the element is shown than it is laid out. */
  readonly zoom: number;
  readonly #fromViewport: DOMMatrix;

  constructor(origin: DOMRect, x: DOMRect, y: DOMRect) {
    const axes = [x.x - origin.x, x.y - origin.y, y.x - origin.x, y.y - origin.y].map((step) => step / axisLength);
    this.toViewport = new DOMMatrix([...axes, origin.x, origin.y]);
    this.#fromViewport = this.toViewport.inverse();
    this.zoom = Math.hypot(this.toViewport.a, this.toViewport.b);
  }

  pointAt(x: number, y: number): DOMPoint {
    return this.#fromViewport.transformPoint({ x, y });
  }

  /** Finds the box that has these bounds in the viewport, even if it is turned. */
  boxOf(bounds: DOMRect): DOMRect {
    const { a, b, c, d } = this.toViewport;
    const determinant = Math.abs(a * d) - Math.abs(b * c);
    const width = (bounds.width * Math.abs(d) - bounds.height * Math.abs(c)) / determinant;
    const height = (bounds.height * Math.abs(a) - bounds.width * Math.abs(b)) / determinant;
    const centre = this.pointAt(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
    return new DOMRect(centre.x - width / 2, centre.y - height / 2, width, height);
  }

  /** A box for each line that something is on. */
  boxesOf(subject: Range | Element): DOMRect[] {
    return Array.from(subject.getClientRects(), (bounds) => this.boxOf(bounds));
  }
}

/** An element's shadow tree, which holds its real text and its canvas. */
export class Stage {
  readonly host: HTMLElement;
  readonly text = document.createElement("div");
  readonly heading = span("heading");
  readonly canvas = document.createElement("canvas");
  /** What is put here is styled, but neither seen nor scrolled to. */
  readonly origin = span("origin");
  readonly #x = span("x");
  readonly #y = span("y");
  readonly #shadow: ShadowRoot;
  readonly #rules = new Set<Rule>();

  constructor(host: HTMLElement) {
    this.host = host;
    this.canvas.ariaHidden = "true";
    this.text.append(this.heading, document.createElement("slot"));
    this.origin.append(this.#x, this.#y);
    this.#shadow = host.attachShadow({ mode: "open" });
    this.#shadow.append(this.text, this.canvas, this.origin);
    this.setRule("always", true);
  }

  setRule(rule: Rule, applies: boolean): void {
    if (this.#rules.has(rule) === applies) return;
    if (applies) this.#rules.add(rule);
    else this.#rules.delete(rule);
    this.#shadow.adoptedStyleSheets = Array.from(this.#rules, sheetOf);
  }

  /** Makes an element that has been given a width or a height a box, since a span would ignore them. */
  takeSize(): void {
    this.setRule("sized", false);
    const { display, width, height, minHeight } = getComputedStyle(this.host);
    this.setRule("sized", display === "inline" && (width !== "auto" || height !== "auto" || parseFloat(minHeight) > 0));
  }

  space(): Space {
    const origin = this.origin.getBoundingClientRect();
    return new Space(origin, this.#x.getBoundingClientRect(), this.#y.getBoundingClientRect());
  }

  /** Runs `work` while the text has some more style. No frame is drawn in that time. */
  withTextStyle<Result>(css: string, work: () => Result): Result {
    const own = this.text.style.cssText;
    this.text.style.cssText = `${css}; ${own}`;
    try {
      return work();
    } finally {
      this.text.style.cssText = own;
    }
  }
}
