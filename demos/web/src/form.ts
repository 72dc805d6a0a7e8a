import { drawOn, setAttribute, setChildren, setText } from "./dom.ts";
import { slideByPointer } from "./sliding.ts";

/** A control as lib/web/bindings/page_screen.cpp describes it. */
export interface Control {
  kind: "heading" | "text" | "button" | "toggle" | "slider" | "colour" | "field" | "live-field" | "lines" | "list";
  id: string;
  name: string;
  label: string;
  tip: string;
  /** A fraction of the row. */
  width: number;
  tone?: string;
  enabled?: boolean;
  selected?: boolean;
  swatch?: string;
  picture?: string;
  value?: string;
  spoken?: string;
  min?: number;
  max?: number;
  step?: number;
  zero?: number;
  focus?: boolean;
  entries?: string[];
  /** A slider that has these is a timeline. They are those of Form::Timeline. */
  marks?: [left: number, top: number, right: number, bottom: number, colour: string, text: string, minWidth: number][];
  handles?: { frame: number; tip: string }[];
}

export interface FormListener {
  /** An empty `control` says that the user has let go. */
  use(control: string, value: string): void;
  pictureOf(name: string): Promise<ImageData | undefined>;
}

interface Widget {
  element: HTMLElement;
  show(control: Control): void;
}

function textWidget(tag: "h2" | "p"): Widget {
  const element = document.createElement(tag);
  return { element, show: ({ label }) => setText(element, label) };
}

function buttonWidget({ id, picture }: Control, listener: FormListener): Widget {
  const element = document.createElement("button");
  const caption = document.createTextNode("");
  if (picture !== undefined) {
    const canvas = element.appendChild(document.createElement("canvas"));
    void listener.pictureOf(picture).then((pixels) => pixels && drawOn(canvas, pixels));
    element.classList.add("tile");
  }
  element.append(caption);
  element.addEventListener("click", () => {
    listener.use(id, "");
    listener.use("", "");
  });
  const show = ({ label, name, enabled, selected, swatch }: Control) => {
    setText(caption, label);
    // A button in a group says which, and a symbol says what it does.
    const spoken = label === "×" || name.endsWith(`: ${label}`) ? name : name.includes(": ") && `${name}, ${label}`;
    setAttribute(element, "aria-label", spoken || undefined);
    setAttribute(element, "aria-pressed", selected);
    // It is not `disabled`, so that it keeps the focus when its own press turns it off.
    setAttribute(element, "aria-disabled", enabled ? undefined : true);
    element.classList.toggle("swatched", swatch !== undefined);
    element.style.setProperty("--swatch", swatch ?? null);
  };
  return { element, show };
}

/** Reports an input's changes. Returns a test of whether the user is at it, in which case its value is theirs. */
function listenTo(input: HTMLElement & { value: string }, { id, kind }: Control, listener: FormListener) {
  let isEditing = false;
  const report = () =>
    listener.use(id, input instanceof HTMLInputElement && kind === "toggle" ? String(input.checked) : input.value);
  input.addEventListener("input", () => {
    isEditing = true;
    if (kind !== "field") report();
  });
  input.addEventListener("change", () => {
    if (kind === "field") report();
    isEditing = false;
    listener.use("", "");
  });
  input.addEventListener("blur", () => (isEditing = false));
  return () => isEditing;
}

function labelledWidget(type: "checkbox" | "range" | "color", first: Control, listener: FormListener): Widget {
  const element = document.createElement("label");
  const input = Object.assign(document.createElement("input"), { type });
  const caption = document.createElement("span");
  element.append(input, caption);
  if (type === "range") slideByPointer(element, input);
  const isEditing = listenTo(input, first, listener);
  const show = (control: Control) => {
    const { value = "", min = 0, max = 1, zero = 0 } = control;
    setText(caption, control.label);
    setAttribute(input, "aria-label", control.name);
    if (type === "range") {
      setAttribute(input, "min", min);
      setAttribute(input, "max", max);
      setAttribute(input, "step", control.step ?? "any");
      setAttribute(input, "aria-valuetext", control.spoken);
      const fraction = (Number(value) - min) / (max - min || 1);
      element.style.setProperty("--from", `${100 * Math.min(fraction, zero)}%`);
      element.style.setProperty("--to", `${100 * Math.max(fraction, zero)}%`);
    }
    if (type === "checkbox") input.checked = control.selected ?? false;
    else if (!isEditing()) input.value = value;
  };
  return { element, show };
}

function fieldWidget(first: Control, listener: FormListener): Widget {
  const element = document.createElement(first.kind === "lines" ? "textarea" : "input");
  element.spellcheck = false;
  element.autocapitalize = "off";
  const isEditing = listenTo(element, first, listener);
  element.onkeydown = ({ key }) => {
    if (key === "Enter" && first.kind === "live-field") listener.use(`${first.id}/enter`, "");
  };
  const show = ({ label, name, value = "" }: Control) => {
    setAttribute(element, "placeholder", label);
    setAttribute(element, "aria-label", name);
    if (!isEditing() && element.value !== value) element.value = value;
  };
  return { element, show };
}

function listWidget(first: Control, listener: FormListener): Widget {
  const element = Object.assign(document.createElement("select"), { size: 4 });
  listenTo(element, first, listener);
  const show = ({ name, entries = [], value }: Control) => {
    setAttribute(element, "aria-label", name);
    element.length = entries.length;
    Array.from(element.options).forEach((option, index) => {
      option.value = String(index);
      setText(option, entries[index] ?? "");
    });
    element.selectedIndex = Number(value);
  };
  return { element, show };
}

function drawMarks(canvas: HTMLCanvasElement, marks: Control["marks"] = []): void {
  const width = (canvas.width = canvas.clientWidth * devicePixelRatio);
  const height = (canvas.height = canvas.clientHeight * devicePixelRatio);
  const em = 0.23 * height;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.font = `450 ${em}px "Sandglyph Inter", sans-serif`;
  pen.textBaseline = "middle";
  for (const [left, top, right, bottom, colour, text, minWidth] of marks) {
    if (minWidth * em > width) continue;
    const x = Math.round(left * width);
    const room = Math.max(1, Math.round(right * width) - x);
    pen.fillStyle = colour;
    if (!text) pen.fillRect(x, top * height, room, (bottom - top) * height);
    else if (pen.measureText(text).width + 0.4 * em < room)
      pen.fillText(text, x + 0.4 * em, ((top + bottom) * height) / 2);
  }
}

/** A timeline is a slider over a drawing, with a handle at the end of each part. */
function timelineWidget(first: Control, listener: FormListener): Widget {
  const slider = labelledWidget("range", first, listener);
  const { element } = slider;
  element.classList.add("timeline");
  const canvas = element.appendChild(document.createElement("canvas"));
  let shown = first;
  new ResizeObserver(() => drawMarks(canvas, shown.marks)).observe(canvas);
  const handles: HTMLElement[] = [];
  const addHandle = (index: number) => {
    const handle = element.appendChild(document.createElement("i"));
    const report = (event: PointerEvent, action: string) => {
      const moved = Math.round(((shown.max ?? 1) * (event.clientX - startX)) / element.clientWidth);
      listener.use(`${first.id}/${action} ${index}`, String(moved));
    };
    let startX = 0;
    handle.onpointerdown = (event) => {
      startX = event.clientX;
      handle.setPointerCapture(event.pointerId);
      report(event, "drag");
    };
    handle.onpointermove = (event) => handle.hasPointerCapture(event.pointerId) && report(event, "drag");
    handle.onlostpointercapture = (event) => {
      report(event, "release");
      listener.use("", "");
    };
    return handle;
  };
  const show = (control: Control) => {
    slider.show(control);
    shown = control;
    drawMarks(canvas, control.marks);
    for (const spare of handles.splice(control.handles?.length ?? 0)) spare.remove();
    control.handles?.forEach(({ frame, tip }, index) => {
      const handle = (handles[index] ??= addHandle(index));
      handle.style.left = `${(100 * frame) / (control.max ?? 1)}%`;
      setAttribute(handle, "title", tip);
    });
  };
  return { element, show };
}

const widgetMakers: Record<Control["kind"], (first: Control, listener: FormListener) => Widget> = {
  heading: () => textWidget("h2"),
  text: () => textWidget("p"),
  button: buttonWidget,
  toggle: (first, listener) => labelledWidget("checkbox", first, listener),
  slider: (first, listener) =>
    first.marks ? timelineWidget(first, listener) : labelledWidget("range", first, listener),
  list: listWidget,
  colour: (first, listener) => labelledWidget("color", first, listener),
  lines: fieldWidget,
  field: fieldWidget,
  "live-field": fieldWidget,
};

/** Keeps the HTML of a panel in step with its description. */
export class Form {
  readonly #root: HTMLElement;
  readonly #listener: FormListener;
  #widgets = new Map<string, Widget>();
  #shown = "";
  #isArranging = false;

  constructor(root: HTMLElement, listener: FormListener) {
    this.#root = root;
    // A field that is removed while it is typed in reports a change, which must not start a second showing.
    this.#listener = { ...listener, use: (control, value) => this.#isArranging || listener.use(control, value) };
  }

  /** With `always`, fields get their values back even if the description is as it was. */
  show(description: string, always: boolean, wanted: (control: Control) => boolean): void {
    // A button that moved or was replaced between the press and the release would get no click.
    const isPressed = this.#root.querySelector("button:active") !== null;
    if (!always && (isPressed || description === this.#shown)) return;
    this.#shown = description;
    const widgets = new Map<string, Widget>();
    let focused: HTMLElement | undefined;
    for (const control of (JSON.parse(description) as Control[]).filter(wanted)) {
      const key = `${control.id} ${control.picture ?? ""}`;
      const widget = this.#widgets.get(key) ?? widgetMakers[control.kind](control, this.#listener);
      widgets.set(key, widget);
      widget.element.classList.add(control.kind);
      widget.element.style.setProperty("--width", String(control.width));
      setAttribute(widget.element, "title", control.tip || undefined);
      setAttribute(widget.element, "data-tone", control.tone);
      widget.show(control);
      if (control.focus) focused = widget.element;
    }
    this.#widgets = widgets;
    this.#isArranging = true;
    setChildren(
      this.#root,
      Array.from(widgets.values(), ({ element }) => element),
    );
    this.#isArranging = false;
    focused?.focus();
  }
}
