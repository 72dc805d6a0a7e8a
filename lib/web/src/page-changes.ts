import { blockOf } from "./page-text.ts";

/** Calls `changed` soon after the room that an element has changes, until the signal aborts. */
export function watchSize(host: HTMLElement, changed: () => void, signal: AbortSignal): void {
  // A change of layout within the observer's own call would be reported to the page as an error.
  const sizes = new ResizeObserver(() => setTimeout(changed));
  for (const element of [host, blockOf(host.parentElement ?? host)]) sizes.observe(element);
  signal.addEventListener("abort", () => sizes.disconnect());
}

/** Calls `changed(visible)` as an element comes into view or leaves it, or its tab does, until the signal aborts. */
export function watchVisibility(host: HTMLElement, changed: (visible: boolean) => void, signal: AbortSignal): void {
  let onScreen = false;
  const report = () => changed(onScreen && !document.hidden);
  const views = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? false;
    report();
  });
  views.observe(host);
  signal.addEventListener("abort", () => views.disconnect());
  document.addEventListener("visibilitychange", report, { signal });
}
