import { isAsking } from "./dom.ts";

/** How close in milliseconds, and in pixels, the two taps of a double tap are. */
const doubleTapTime = 350;
const doubleTapDistance = 24;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Has a field that is being typed in report its value, as it does when it loses the focus. */
export function endTyping(): void {
  const { activeElement } = document;
  if (activeElement instanceof HTMLElement && activeElement.matches(".field")) activeElement.blur();
}

/** A key that is held presses a control only once, and does nothing to whatever has the focus next. */
function guardHeldKeys(): void {
  let pressedOn: EventTarget | null = null;
  const guard = (event: KeyboardEvent) => {
    const { key, repeat, target } = event;
    if (key !== "Enter" && key !== " ") return;
    const presses = target instanceof Element && target.matches(key === "Enter" ? "button, input" : "button");
    if (!repeat) pressedOn = target;
    else if (presses || target !== pressedOn) swallow(event);
  };
  addEventListener("keydown", guard, { capture: true });
}

/** The second click of a double one answers no question, opens nothing again, and misses what has moved under it. */
function guardDoubleClicks(): void {
  let first: { control: Element | null; event: MouseEvent } | undefined;
  let isTouch = false;
  // Safari does not count taps.
  const followsTap = ({ timeStamp, x, y }: MouseEvent, tap: MouseEvent) =>
    timeStamp - tap.timeStamp < doubleTapTime && Math.hypot(x - tap.x, y - tap.y) < doubleTapDistance;
  const guard = (event: MouseEvent) => {
    // A click that a key or a script makes has no count.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest("label") ?? event.target.closest("button, input, select, textarea");
    const isSecond = first && (event.detail > 1 || (isTouch && followsTap(event, first.event)));
    if (isSecond && (control !== first?.control || control?.matches(".tile") || isAsking())) {
      swallow(event);
      return;
    }
    first = { control, event };
    // On an iPhone, a press on a button leaves the focus in a field.
    if (control !== document.activeElement) endTyping();
  };
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), { capture: true });
  addEventListener("click", guard, { capture: true });
}

/** Makes one gesture do one thing, although the controls change under it. */
export function guardPresses(): void {
  guardHeldKeys();
  guardDoubleClicks();
}
