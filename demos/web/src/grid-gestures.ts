import type { SandboxPage } from "./page-module.ts";
import type { CanvasSize } from "./screen.ts";

type Point = [x: number, y: number];

/** How long a finger waits for a second one before it paints, so that a pinch leaves no mark. */
const pinchWait = 120;

/**
 * Gives the sandbox what a mouse, a pen or fingers do on the grid. One finger paints, and two zoom and pan.
 * A press first calls `closeSheet`, and paints nothing if that returns true.
 */
export function followGestures(
  stage: HTMLElement,
  canvasSize: CanvasSize,
  sandbox: SandboxPage,
  closeSheet: () => boolean,
): void {
  const fingers = new Map<number, Point>();
  let waiting: { path: Point[]; timer: ReturnType<typeof setTimeout> } | undefined;
  let isPinching = false;

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = stage.getBoundingClientRect();
    return [Math.floor((clientX - left) * canvasSize.scale), Math.floor((clientY - top) * canvasSize.scale)];
  };
  const stopWaiting = () => {
    clearTimeout(waiting?.timer);
    const path = waiting?.path ?? [];
    waiting = undefined;
    return path;
  };
  const startPainting = () => {
    stopWaiting().forEach((point, index) => (index === 0 ? sandbox.press(0, ...point) : sandbox.move(...point)));
  };
  const span = () => {
    const [[x1, y1] = [0, 0], [x2, y2] = [0, 0]] = fingers.values();
    return { x: (x1 + x2) / 2, y: (y1 + y2) / 2, width: Math.max(1, Math.hypot(x2 - x1, y2 - y1)) };
  };

  stage.addEventListener("pointerdown", (event) => {
    if (closeSheet()) return;
    stage.setPointerCapture(event.pointerId);
    if (event.pointerType !== "touch") {
      sandbox.press(event.button, ...pointOf(event));
      return;
    }
    fingers.set(event.pointerId, pointOf(event));
    isPinching = fingers.size > 1;
    stopWaiting();
    if (isPinching) sandbox.cancel();
    else waiting = { path: [pointOf(event)], timer: setTimeout(startPainting, pinchWait) };
  });

  stage.addEventListener("pointermove", (event) => {
    const before = span();
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, pointOf(event));
    if (fingers.size > 1) {
      const now = span();
      sandbox.pinch(now.width / before.width, now.x, now.y, now.x - before.x, now.y - before.y);
    } else if (waiting) {
      waiting.path.push(pointOf(event));
    } else if (!isPinching) {
      sandbox.move(...pointOf(event));
    }
  });

  const lift = (event: PointerEvent) => {
    const isCancelled = event.type === "pointercancel";
    if (isCancelled) stopWaiting();
    startPainting();
    if (!isCancelled) sandbox.release(event.button, ...pointOf(event));
    if (fingers.delete(event.pointerId) || isCancelled) sandbox.cancel();
    if (fingers.size === 0) isPinching = false;
  };
  stage.addEventListener("pointerup", lift);
  stage.addEventListener("pointercancel", lift);
  stage.addEventListener("pointerleave", () => sandbox.losePointer());
  stage.addEventListener("contextmenu", (event) => event.preventDefault());

  const turnWheel = (event: WheelEvent) => {
    event.preventDefault();
    // With Shift, a browser turns the wheel sideways. With Ctrl, it is a pinch on a touchpad, which moves in small steps.
    const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? (event.ctrlKey ? 25 : 100) : 3;
    const notches = -(event.deltaY || event.deltaX) / perNotch;
    sandbox.turnWheel(...pointOf(event), Math.min(Math.max(notches, -4), 4), event.shiftKey);
  };
  stage.addEventListener("wheel", turnWheel, { passive: false });
}
