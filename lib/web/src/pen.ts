import { fontDetails, rangeOf, type Run, type Style } from "./page-text.ts";
import type { Space } from "./stage.ts";

const stretches: Record<string, CanvasFontStretch | undefined> = {
  "50%": "ultra-condensed",
  "62.5%": "extra-condensed",
  "75%": "condensed",
  "87.5%": "semi-condensed",
  "100%": "normal",
  "112.5%": "semi-expanded",
  "125%": "expanded",
  "150%": "extra-expanded",
  "200%": "ultra-expanded",
};

/** Settings that change no glyph, or that a canvas's `font` can stand for. */
const plainDetail =
  /^(|normal|auto|none|antialiased|grayscale|common-ligatures|weight style.*|("(kern|[cr]lig|liga|calt|wght" [\d.]+|wdth" 100)"?(, )?)+)$/;

let takesDetails: boolean | undefined;

/** A canvas that measures and draws text in the page's fonts. It is in the page, so that it can be given a style. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  /** Whether the canvas can space letters, which Safari's does from 18.4. */
  readonly spacesLetters: boolean;
  #run: Run | undefined;

  constructor(parent: Element) {
    const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("this browser cannot draw on a canvas");
    this.context = context;
    this.spacesLetters = "letterSpacing" in context;
    parent.append(context.canvas);
  }

  clear({ width, height }: DOMRect, transform: DOMMatrix): void {
    Object.assign(this.context.canvas, { width, height });
    this.context.setTransform(transform);
    this.#run = undefined;
  }

  /** Takes up a run's font. Throws Error if this browser's canvas cannot draw it. */
  use(run: Run): void {
    if (run === this.#run) return;
    this.#run = run;
    const { style, language } = run;
    // Safari may compute a keyword, where the others give a percentage.
    const stretch = style["font-stretch"].endsWith("%") ? stretches[style["font-stretch"]] : style["font-stretch"];
    const isLost = (name: keyof Style) => !plainDetail.test(style[name]) && !this.#takesDetails();
    const lost = stretch ? fontDetails.find(isLost) : "font-stretch";
    if (lost) throw new Error(`this browser's canvas has no '${lost}: ${style[lost]}'`);

    const weight = /"wght" ([\d.]+)/.exec(style["font-variation-settings"])?.[1];
    const caps = style["font-variant-caps"];
    const font = [
      style["font-style"],
      caps === "small-caps" ? caps : "",
      weight && !this.#takesDetails() ? weight : style["font-weight"],
      stretch,
      style["font-size"],
      style["font-family"],
    ];
    const css = [...fontDetails, "font-stretch", "font-variant-caps", "font-kerning", "text-rendering"] as const;
    this.context.canvas.lang = language;
    Object.assign(this.context, { lang: language || "inherit" });
    this.#setFont(font.join(" "), css.map((name) => `${name}: ${style[name]}`).join("; "));
    Object.assign(this.context, {
      fontStretch: stretch,
      fontVariantCaps: caps,
      fontKerning: style["font-kerning"],
      textRendering: style["text-rendering"].replace(/(?<=optimize|geometric)./i, (letter) => letter.toUpperCase()),
      letterSpacing: `${spacingOf(style)}px`,
      textAlign: "left",
    });
  }

  /** How far the baseline is below the top of a text's box, as the page lays it out. */
  ascentOf(text: string, run: Run, space: Space): number {
    const line = Object.assign(document.createElement("span"), { lang: run.language, textContent: text });
    for (const [name, value] of Object.entries(run.style)) line.style.setProperty(name, value);
    line.style.whiteSpace = "pre";
    const marker = line.appendChild(document.createElement("span"));
    marker.style.display = "inline-block";
    this.context.canvas.after(line);
    const [box] = space.boxesOf(rangeOf(line.firstChild ?? line));
    const ascent = space.boxOf(marker.getBoundingClientRect()).top - (box?.top ?? NaN);
    line.remove();
    return ascent;
  }

  #takesDetails(): boolean {
    const widthWith = (feature: string) => {
      this.#setFont("100px serif", `font-feature-settings: ${feature}`);
      return this.context.measureText("AVATAR").width;
    };
    return (takesDetails ??= widthWith('"kern" 0') !== widthWith('"kern" 1'));
  }

  #setFont(font: string, css: string): void {
    // A canvas remembers the font that it found for a string, so the string ends with a family that names the rest.
    this.context.canvas.style.cssText = css;
    this.context.font = `${font}, ${JSON.stringify(`${this.context.canvas.lang} ${css}`)}`;
  }
}

export function spacingOf(style: Style): number {
  const spacing = parseFloat(style["letter-spacing"]) || 0;
  return style["letter-spacing"].endsWith("%") ? (spacing * parseFloat(style["font-size"])) / 100 : spacing;
}
