// Turns an element's attributes into options, and those that set text into style.
import { BrowserFont } from "./browser-font.ts";
import { drawingContext, pixelsOf } from "./drawing.ts";
import type { NamedOptions, TextOptions } from "./element-module.ts";
import { wantsReducedMotion } from "./page-text.ts";
import type { Stage } from "./stage.ts";

const ofEveryElement = /^(style|class|id|role|slot|part|lang|dir|title|hidden|aria-.*|data-.*)$/;

const optionsToFit: [string, string][] = [
  ["text-box-width", "0.88"],
  ["text-box-height", "0.52"],
  ["max-text-size", "2000"],
  ["logo-width", "0.88"],
  ["logo-height", "0.56"],
];

export function attributesOf(host: Element): [string, string][] {
  const all = Array.from(host.attributes, ({ name, value }): [string, string] => [name, value]);
  return all.filter(([name]) => !ofEveryElement.test(name));
}

/** Turns any colour of CSS into sRGB. */
function channelsOf(colour: string): number[] {
  const context = drawingContext(1, 1);
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return Array.from(pixelsOf(context).data.subarray(0, 3));
}

/** `scale` is how many of the canvas's pixels there are to a CSS pixel. */
export function optionsOf(host: Element, textColour?: string, scale = 1): NamedOptions {
  const colour = textColour ? channelsOf(textColour) : [0, 0, 0];
  const rgb = (channels: number[]) => `rgb(${channels.map(Math.round).join(", ")})`;
  const inPixels = ([name, value]: [string, string]): [string, string] =>
    name === "grain" && parseFloat(value) > 0
      ? [name, String(Math.max(1, Math.round(parseFloat(value) * scale)))]
      : [name, value];
  return {
    preset: host.getAttribute("preset") ?? "dune",
    defaults: [
      ...optionsToFit,
      ["top-colour", rgb(colour)],
      ["bottom-colour", rgb(colour)],
      // A preset's own tint would turn the shadows of grey text brown.
      ["shade-colour", rgb(colour.map((channel) => 0.35 * channel + 0.65 * 255))],
    ],
    attributes: attributesOf(host)
      .filter(([name]) => name !== "preset" && name !== "logo")
      .map(inPixels),
    reducedMotion: wantsReducedMotion(),
  };
}

/** Styles the real text, so that the browser sets it as the options say. Returns any warnings. */
export function styleText({ text, heading }: Stage, options: TextOptions): string[] {
  const isGiven = (name: keyof TextOptions) => options.given.includes(name);
  const font = options.font === "" ? undefined : new BrowserFont(options.font, 0, "");
  if (options.language === "") text.removeAttribute("lang");
  else text.lang = options.language;
  Object.assign(text.style, {
    fontFamily: font?.families ?? "",
    fontWeight: options.weight ?? "",
    fontSize: options.text_size ? `${options.text_size}px` : "",
    letterSpacing: isGiven("letter_spacing") ? `${options.letter_spacing}em` : "",
    lineHeight: isGiven("line_spacing") ? String(1.1 * options.line_spacing) : "",
    textAlign: isGiven("align") ? options.align.replace("centre", "center") : "",
    whiteSpace: options.wrap ? "" : "nowrap",
    display: isGiven("align") || isGiven("line_spacing") || options.heading !== "" ? "inline-block" : "",
  });
  heading.textContent = options.heading;
  const size = Math.min(0.55, (0.4 * (options.caption_size ?? 96)) / 96);
  heading.style.cssText = options.heading === "" ? "display: none" : `display: block; font-size: ${size}em`;
  return font?.warnings ?? [];
}
