import { drawingContext } from "../../../lib/web/src/drawing.ts";
import { find } from "./dom.ts";
import type { Film, FilmFormat, FilmInfo } from "./page-module.ts";

export function download(name: string, file: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadJson(name: string, json: string): void {
  download(name, new Blob([json], { type: "application/json" }));
}

export async function downloadPng(name: string, pixels: ImageData): Promise<void> {
  const context = drawingContext(pixels.width, pixels.height);
  context.putImageData(pixels, 0, 0);
  download(name, await context.canvas.convertToBlob());
}

const dialog = () => find("#progress", HTMLDialogElement);

export function isExporting(): boolean {
  return dialog().open;
}

/** Downloads a film, or the frame of it that is shown. Throws if it cannot, and does nothing if the user cancels. */
export async function exportFilm(film: Film, format: FilmFormat, name: string): Promise<void> {
  if (format === "png") {
    await downloadPng(`${name}.png`, film.frame((JSON.parse(film.info()) as FilmInfo).shownFrame));
    return;
  }
  const bar = find("progress", HTMLProgressElement, dialog());
  const cancelling = new AbortController();
  const { signal } = cancelling;
  dialog().onclose = () => !isExporting() && cancelling.abort();
  bar.value = 0;
  dialog().showModal();
  try {
    const { encodeVideo } = await import("./video.ts");
    download(`${name}.${format}`, await encodeVideo(film, format, bar, signal));
  } catch (failure) {
    if (!signal.aborted) throw failure;
  } finally {
    if (!signal.aborted) dialog().close();
  }
}

/** Opens the browser's chooser. What is chosen comes to the listener of `receiveFiles`. */
export function chooseFile(accepted: string): void {
  Object.assign(find("#file", HTMLInputElement), { accept: accepted }).click();
}

/** Gives `take` the files that are chosen, dropped or pasted. */
export function receiveFiles(take: (files: File[]) => void): void {
  const input = find("#file", HTMLInputElement);
  input.addEventListener("change", () => {
    take(Array.from(input.files ?? []));
    // Otherwise the same file could not be chosen twice.
    input.value = "";
  });
  const takeTransfer = (event: Event, transfer: DataTransfer | null) => {
    if (!transfer?.files.length) return;
    event.preventDefault();
    take(Array.from(transfer.files));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer));
  addEventListener("paste", (event) => takeTransfer(event, event.clipboardData));
}

export async function bytesOf(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await file.arrayBuffer());
}
