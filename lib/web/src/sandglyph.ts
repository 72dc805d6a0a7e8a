import { type ElementSand, loadElementModule } from "./element-module.ts";
import { watchSize, watchVisibility } from "./page-changes.ts";
import { checkInterval, Presenter } from "./presenter.ts";
import { Stage } from "./stage.ts";
import { messageOf } from "./wasm.ts";

export type Phase = "formed" | "releasing" | "falling" | "piled" | "reforming";

/** The sand has begun a phase. */
export type PhaseEvent = CustomEvent<{ phase: Phase }>;

// A server that renders pages can import the module too.
const Base = typeof HTMLElement === "undefined" ? (Object as unknown as typeof HTMLElement) : HTMLElement;

/**
 * `<sand-text>`: its text, or its `logo`, turns to sand and back. Its attributes are the names of the options.
 * Positions are in CSS pixels from the element's top left corner, and times in seconds. A call that comes before the
 * sand is ready takes effect once it is, unless a later one replaces it.
 */
export class SandText extends Base {
  readonly #stage = new Stage(this);
  readonly #presenter = new Presenter(this.#stage, {
    isVisible: () => this.#visible,
    isPlaying: () => this.#visible && !this.#paused,
    started: (sand) => this.#start(sand),
    redraw: () => this.#redraw(),
    warn: (message) => this.#warn(message),
  });
  readonly #waitingCalls = new Map<string, (sand: ElementSand) => void>();
  readonly #warned = new Set<string>();
  #connection: AbortController | undefined;
  #paused = false;
  #speed = 1;
  #visible = false;
  #frame = 0;
  #lastFrameTime: number | undefined;
  #checks: ReturnType<typeof setInterval> | undefined;

  /** @internal */
  connectedCallback(): void {
    if (this.#connection) return;
    const { signal } = (this.#connection = new AbortController());
    const changes = new MutationObserver(() => this.#presenter.check("element"));
    changes.observe(this, { attributes: true, characterData: true, childList: true, subtree: true });
    signal.addEventListener("abort", () => changes.disconnect());
    watchSize(this, () => this.#presenter.check("page"), signal);
    watchVisibility(this, (visible) => this.#setVisible(visible), signal);
    addEventListener("beforeprint", () => this.#presenter.suspend(), { signal });
    matchMedia("print, (forced-colors: active)").addEventListener("change", () => this.#presenter.refresh("page"), {
      signal,
    });
    this.#answerPointer(signal);
    loadElementModule().then(
      (module) => {
        this.#presenter.module = module;
        // The elements on screen go first.
        if (this.#visible) this.#presenter.refresh("page");
        else setTimeout(() => this.#presenter.check("page"), 400);
      },
      (failure: unknown) => this.#warn(messageOf(failure)),
    );
  }

  /** @internal */
  disconnectedCallback(): void {
    // An element that is only being moved plays on.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = undefined;
      this.#setVisible(false);
      this.#presenter.stop();
    });
  }

  play(): void {
    this.#paused = false;
    this.#call("pause", (sand) => sand.setPaused(false));
  }

  pause(): void {
    this.#paused = true;
    this.#call("pause", (sand) => sand.setPaused(true));
  }

  /** Goes to a time of the film, counted from its start. */
  seek(seconds: number): void {
    this.#call("seek", (sand) => sand.seek(seconds));
  }

  /** Falls to a pile, and stays there. */
  crumble(): void {
    this.#call("order", (sand) => sand.crumble());
  }

  /** Flies into shape, and stays so. */
  reform(): void {
    this.#call("order", (sand) => sand.reform());
  }

  /** Crumbles, and re-forms as another text. Setting `textContent` does the same. */
  setText(text: string): void {
    this.textContent = text;
  }

  /** Builds a fraction of the shape, from 0 to 1, while the rest lies in a pile. */
  setProgress(fraction: number): void {
    this.#call("order", (sand) => sand.setProgress(fraction));
  }

  /** Throws the grains within a circle outward, at up to about `speed` pixels a second. */
  blast(x: number, y: number, radius: number, speed = 700): void {
    this.#call("blast", (sand) => sand.blast(...this.#fromCorner(x, y), this.#scaled(radius), this.#scaled(speed)));
  }

  /** Throws the grains within a circle all one way. */
  push(x: number, y: number, radius: number, speedX: number, speedY: number): void {
    this.#call("push", (sand) =>
      sand.push(...this.#fromCorner(x, y), this.#scaled(radius), this.#scaled(speedX), this.#scaled(speedY)),
    );
  }

  get paused(): boolean {
    return this.#paused;
  }

  // React and Vue assign to a member that has an attribute's name, so these three can be set.
  set paused(paused: boolean) {
    if (paused) this.pause();
    else this.play();
  }

  /** It starts at 1, and can be from 0 to 16. */
  get speed(): number {
    return this.#speed;
  }

  set speed(value: number | string | undefined) {
    const speed = Number(value ?? 1);
    if (!(speed >= 0 && speed <= 16)) throw new RangeError("speed must be from 0 to 16");
    this.#speed = speed;
    this.#call("speed", (sand) => sand.setSpeed(speed));
  }

  /** It is undefined while there is no sand: before it is ready, and if it cannot be made. */
  get phase(): Phase | undefined {
    return this.#sand?.phase() as Phase | undefined;
  }

  get time(): number {
    return this.#sand?.time() ?? 0;
  }

  set time(seconds: number | string | undefined) {
    if (seconds !== undefined) this.seek(Number(seconds));
  }

  /** The length of one cycle of the film, or NaN while there is no sand. */
  get duration(): number {
    return this.#sand?.duration() ?? NaN;
  }

  /** Sets the attribute. */
  set duration(duration: number | string | null | undefined) {
    if ((duration ?? "") === "") this.removeAttribute("duration");
    else this.setAttribute("duration", String(duration));
  }

  /** Whether a mode that plays once has ended, or a `crumble`, a `reform` or the progress has. */
  get finished(): boolean {
    return this.#sand?.finished() ?? false;
  }

  get #sand(): ElementSand | undefined {
    return this.#presenter.sand;
  }

  /** Of the waiting calls of one kind, only the last is kept. */
  #call(kind: string, call: (sand: ElementSand) => void): void {
    if (this.#sand) {
      call(this.#sand);
      this.#wake();
    } else {
      this.#waitingCalls.delete(kind);
      this.#waitingCalls.set(kind, call);
    }
  }

  #scaled(length: number): number {
    const limit = 1e6;
    const { box, look } = this.#presenter.design ?? {};
    const scale = (look?.height ?? 0) / (box?.height ?? this.clientHeight);
    return Math.min(Math.max(Math.round(length * scale) || 0, -limit), limit);
  }

  /** Converts a point of the element's own space. */
  #onCanvas({ x, y }: { x: number; y: number }): [number, number] {
    const box = this.#presenter.design?.box;
    return [this.#scaled(x - (box?.left ?? 0)), this.#scaled(y - (box?.top ?? 0))];
  }

  #fromCorner(x: number, y: number): [number, number] {
    const { left, top } = this.#stage.space().boxOf(this.getBoundingClientRect());
    return this.#onCanvas({ x: left + x, y: top + y });
  }

  #answerPointer(signal: AbortSignal): void {
    const answer = (
      type: "pointerdown" | "pointerenter" | "pointermove",
      name: `${"press" | "enter" | "move"}Pointer`,
    ) => {
      const listener = ({ clientX, clientY }: PointerEvent) => {
        if (!this.#sand || this.#paused || this.#presenter.design?.look.reducedMotion) return;
        const point = this.#stage.space().pointAt(clientX, clientY);
        if (Number.isNaN(point.x)) return;
        this.#sand[name](...this.#onCanvas(point));
        this.#wake();
      };
      this.addEventListener(type, listener, { signal, passive: true });
    };
    answer("pointerdown", "pressPointer");
    answer("pointerenter", "enterPointer");
    answer("pointermove", "movePointer");
  }

  #setVisible(visible: boolean): void {
    this.#visible = visible;
    clearInterval(this.#checks);
    if (!visible) return;
    this.#checks = setInterval(() => this.#presenter.check("page"), checkInterval);
    this.#presenter.check("page");
    this.#redraw();
  }

  #start(sand: ElementSand): void {
    sand.setPaused(this.#paused);
    sand.setSpeed(this.#speed);
    for (const call of this.#waitingCalls.values()) call(sand);
    this.#waitingCalls.clear();
  }

  /** No frame may show the old picture in a new place, and WebKit shows none on a canvas that was hidden. */
  #redraw(): void {
    if (this.#visible) this.#sand?.redraw();
    this.#wake();
  }

  #wake(): void {
    if (this.#frame === 0 && this.#visible && this.#sand)
      this.#frame = requestAnimationFrame((time) => this.#play(time));
  }

  #play(time: number): void {
    const elapsed = (time - (this.#lastFrameTime ?? time)) / 1000;
    this.#frame = 0;
    this.#lastFrameTime = undefined;
    if (!this.#sand || !this.#visible) return;
    const phases = this.#sand.update(elapsed) as Phase[];
    if (!this.#sand.isAtRest()) {
      this.#lastFrameTime = time;
      this.#wake();
    }
    for (const phase of phases) this.dispatchEvent(new CustomEvent("phase", { detail: { phase }, bubbles: true }));
  }

  #warn(message: string): void {
    if (!this.#warned.has(message)) console.warn(`<sand-text>: ${message}`);
    this.#warned.add(message);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "sand-text": SandText;
  }
  interface GlobalEventHandlersEventMap {
    phase: PhaseEvent;
  }
}

if (typeof customElements !== "undefined" && !customElements.get("sand-text"))
  customElements.define("sand-text", SandText);
