import create from "sandglyph_page.cjs";

import { type Native, startModule } from "../../../lib/web/src/wasm.ts";
import type { SceneStore } from "./scene-store.ts";

// What lib/web/bindings offers to the page, and asks of it. Times are in seconds, and positions in a canvas's pixels.

export type NamedValues = [string, string][];

/** A key, by its name in lib/app's table of keys. */
export interface KeyPress {
  name: string;
  control: boolean;
  shift: boolean;
  repeat: boolean;
}

/** What the word and the sandbox have in common. Descriptions, the notice and the counts are JSON. */
export interface NativeScreen extends Native {
  tabs(): string[];
  notice(): string;
  describe(panel: string): string;
  /** An empty `control` says that the user has let go. */
  use(panel: string, control: string, value: string): void;
  notify(text: string, isWarning: boolean): void;
  pressKey(key: KeyPress): boolean;
}

interface ScreenHost {
  picture: HTMLCanvasElement;
  chooseFile(accepted: string): void;
}

export type FilmFormat = "png" | "mp4" | "webm";

export interface WordHost extends ScreenHost {
  /** Returns a picture, or the reason why the page does not have it. */
  logo(path: string): ImageData | string;
  music(path: string): Int16Array | undefined;
  playSamples(samples: Int16Array, from: number, loops: boolean): void;
  downloadSettings(): void;
  exportFilm(format: FilmFormat): void;
  copyLink(bare: boolean): void;
}

export interface WordPage extends NativeScreen {
  update(seconds: number, width: number, height: number, mayRebuild: boolean, repeats: boolean): void;
  press(x: number, y: number): void;
  move(x: number, y: number): void;
  release(): void;
  firstText(): string;
  isTransparent(): boolean;
  showsGuides(): boolean;
  hasFailed(): boolean;
  address(): NamedValues;
  openSettings(json: Uint8Array): void;
  openLines(file: Uint8Array): void;
  settingsJson(rename: (path: string) => string): string;
  filmSide(): number;
  useLogos(names: string[], cameWithSlides: boolean): void;
  useMusic(name: string): void;
  useFont(name: string): void;
}

export interface FilmInfo {
  width: number;
  height: number;
  fps: number;
  frames: number;
  shownFrame: number;
  transparent: boolean;
  hasSound: boolean;
  /** From 1 to 100. */
  quality: number;
}

export interface Film extends Native {
  info(): string;
  /** The pixels are valid until the next call into the module. */
  frame(index: number): ImageData;
  sound(): Int16Array;
}

export interface SandboxHost extends ScreenHost {
  marks: HTMLCanvasElement;
  placePicture(left: number, top: number, width: number, height: number): void;
  downloadJson(name: string, json: string): void;
  downloadPng(name: string, pixels: ImageData): void;
  check(json: string): void;
  store: SceneStore;
  showPanel(panel: string): void;
  speak(): void;
}

export interface SandboxPage extends NativeScreen {
  update(seconds: number, width: number, height: number, em: number): void;
  counts(): string;
  spokenStatus(): string;
  press(button: number, x: number, y: number): void;
  move(x: number, y: number): void;
  release(button: number, x: number, y: number): void;
  cancel(): void;
  losePointer(): void;
  turnWheel(x: number, y: number, notches: number, shift: boolean): void;
  pinch(factor: number, x: number, y: number, movedX: number, movedY: number): void;
  releaseKey(): void;
  takeKeyboard(): void;
  open(json: Uint8Array, name: string): void;
  useImage(pixels: ImageData, name: string): void;
  useMesh(obj: Uint8Array): void;
  showChecks(json: string): void;
  saveNow(): void;
  hasUnsavedWork(): boolean;
}

export interface PageModule {
  WordPage: new (
    host: WordHost,
    address: NamedValues,
    width: number,
    height: number,
    reducedMotion: boolean,
  ) => WordPage;
  SandboxPage: new (host: SandboxHost, reducedMotion: boolean) => SandboxPage;
  Film: new (page: WordPage, pictures: Map<string, ImageData>, isStill: boolean) => Film;
  addressOfSettings(json: Uint8Array): NamedValues;
  mayBeSetting(name: string): boolean;
  holdsSettings(json: Uint8Array): boolean;
  checkFileSize(bytes: number, isMesh: boolean): void;
  tilePicture(name: string): ImageData;
  examplePicture(index: number): ImageData;
  runChecks(scene: string): string;
}

export async function loadPageModule(): Promise<PageModule> {
  const response = await fetch(new URL("page.wasm", import.meta.url));
  return startModule<PageModule>(create, await WebAssembly.compile(await response.arrayBuffer()));
}
