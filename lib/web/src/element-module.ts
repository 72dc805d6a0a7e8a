import create from "sandglyph_element.cjs";
import compressed from "sandglyph_element.wasm.gz";

import { type Native, startModule } from "./wasm.ts";

/** Pairs of an option's name and its value. The attributes override the defaults, which override the preset. */
export interface NamedOptions {
  preset: string;
  defaults: [string, string][];
  attributes: [string, string][];
  reducedMotion: boolean;
}

/** The size is in the canvas's pixels. */
export interface Look extends NamedOptions {
  width: number;
  height: number;
}

/** A picture of text, which lies in `area` of the canvas and has that smallest em, or else a logo to be fitted. */
export interface Shape {
  pixels: ImageData;
  area?: DOMRect;
  em?: number;
  leftward?: boolean;
}

/** The options that say how text is set, as the engine has read them. */
export interface TextOptions
  extends
    Record<"font" | "language" | "heading" | "align" | "top_colour" | "bottom_colour", string>,
    Record<"letter_spacing" | "line_spacing" | "gradient_angle" | `position_${"x" | "y"}`, number>,
    Record<`text_box_${"width" | "height"}` | `max_text_size${"" | "_of_width" | "_of_height"}`, number> {
  weight?: number;
  text_size?: number;
  caption_size?: number;
  wrap: boolean;
  /** The names of those that an attribute has set. */
  given: string[];
}

/** The class of bindings/element.cpp. Positions are in the canvas's pixels, and times in seconds. */
export interface ElementSand extends Native {
  setLook(look: Look, shape: Shape, atOnce: boolean, isNewShape: boolean): void;
  become(shape: Shape): void;
  update(seconds: number): string[];
  redraw(): void;
  isAtRest(): boolean;
  setPaused(paused: boolean): void;
  setSpeed(speed: number): void;
  seek(seconds: number): void;
  crumble(): void;
  reform(): void;
  setProgress(fraction: number): void;
  blast(x: number, y: number, radius: number, speed: number): void;
  push(x: number, y: number, radius: number, speedX: number, speedY: number): void;
  pressPointer(x: number, y: number): void;
  enterPointer(x: number, y: number): void;
  movePointer(x: number, y: number): void;
  finished(): boolean;
  time(): number;
  duration(): number;
  phase(): string;
  warnings(): string[];
}

export interface ElementModule {
  ElementSand: new (canvas: HTMLCanvasElement, look: Look, shape: Shape) => ElementSand;
  textOptions(options: NamedOptions): TextOptions;
}

let loading: Promise<ElementModule> | undefined;

/** All elements share one module. It is inside the script, so that there is one file to serve, with no special type. */
export function loadElementModule(): Promise<ElementModule> {
  const load = async () => {
    const bytes = new Response(new Blob([compressed]).stream().pipeThrough(new DecompressionStream("gzip")));
    return startModule<ElementModule>(create, await WebAssembly.compile(await bytes.arrayBuffer()));
  };
  return (loading ??= load());
}
