/** A finger must go further sideways than a browser lets it before it starts to scroll. */
const touchSlop = 16;

/**
 * Moves a range input by a click or a drag on the element around it. The input's own handling sets the value as soon as
 * a finger lands, even one that has come to scroll.
 */
export function slideByPointer(element: HTMLElement, input: HTMLInputElement): void {
  let press: PointerEvent | undefined;
  let hasSlid = false;
  const slideTo = ({ clientX }: MouseEvent) => {
    const { left, width } = element.getBoundingClientRect();
    const min = Number(input.min);
    input.valueAsNumber = min + ((Number(input.max) - min) * (clientX - left)) / width;
    input.dispatchEvent(new Event("input"));
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.target !== element || event.button !== 0) return;
    press = event;
    hasSlid = false;
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointerId) return;
    const across = Math.abs(event.clientX - press.clientX);
    const down = Math.abs(event.clientY - press.clientY);
    hasSlid ||= event.pointerType === "mouse" ? across > 0 : across > Math.max(touchSlop, 2 * down);
    if (hasSlid) slideTo(event);
  });
  element.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (pointerId !== press?.pointerId) return;
    press = undefined;
    if (hasSlid) input.dispatchEvent(new Event("change"));
  });
  element.addEventListener("click", (event) => {
    if (event.target !== element || hasSlid) return;
    slideTo(event);
    input.dispatchEvent(new Event("change"));
  });
}
