import type { KeyPress } from "./page-module.ts";

/** What the page can show: the word or the sandbox. */
export interface Screen {
  readonly root: HTMLElement;
  /** Plays on and draws. */
  update(seconds: number): void;
  /** Brings the controls and the notice up to date, which is needed only a few times a second. */
  refresh(): void;
  /** Returns whether the key does anything. `onControl` says that a control has the focus, and needs its own keys. */
  pressKey(key: KeyPress, onControl: boolean): boolean;
  warn(message: string): void;
  /** Throws if the file cannot be used. */
  takePicture(file: File, cameWithSettings: boolean): Promise<void>;
}

/** Follows the size of an element in a canvas's pixels, of which a phone's very dense screen gets fewer than it has. */
export class CanvasSize {
  width = 1;
  height = 1;
  /** Pixels of the canvas to one of CSS. */
  scale = 1;
  readonly #element: HTMLElement;

  constructor(element: HTMLElement) {
    this.#element = element;
    this.measure();
  }

  /** Returns whether the size has changed. */
  measure(): boolean {
    const { clientWidth, clientHeight } = this.#element;
    if (clientWidth === 0 || clientHeight === 0) return false;
    const mostPixels = 1920 * 1080;
    this.scale = Math.min(devicePixelRatio, 2, Math.sqrt(mostPixels / (clientWidth * clientHeight)));
    const before = [this.width, this.height];
    this.width = Math.round(clientWidth * this.scale);
    this.height = Math.round(clientHeight * this.scale);
    return this.width !== before[0] || this.height !== before[1];
  }
}
