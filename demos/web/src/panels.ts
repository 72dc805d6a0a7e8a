import { find, setAttribute } from "./dom.ts";
import { type Control, Form, type FormListener } from "./form.ts";
import type { NativeScreen } from "./page-module.ts";

export interface PanelSetup {
  root: HTMLElement;
  /** The captions of the tabs. In lower case, they are the names of the panels. */
  tabs: string[];
  native: () => NativeScreen;
  pictureOf: FormListener["pictureOf"];
  /** Is called after each use of a control. */
  used: () => void;
}

/** A screen's bar, its tabs, and the panel under them. */
export class Panels {
  readonly #setup: PanelSetup;
  readonly #tabs: HTMLButtonElement[];
  readonly #page: HTMLElement;
  readonly #pageForm: Form;
  readonly #others: { root: HTMLElement; panel: string; form: Form; wanted?: (control: Control) => boolean }[] = [];
  #shown = "";

  constructor(setup: PanelSetup) {
    this.#setup = setup;
    this.#page = find(".page", HTMLElement, setup.root);
    this.#pageForm = this.#formFor(this.#page, () => this.#shown);
    this.add(".bar", "bar");

    this.#tabs = setup.tabs.map((caption, index) => {
      const tab = Object.assign(document.createElement("button"), { textContent: caption, role: "tab" });
      tab.addEventListener("click", () => {
        // On a phone the panel is a sheet, which its own tab closes again.
        const closes = this.#shown === caption.toLowerCase() && setup.root.classList.contains("open");
        this.open(caption.toLowerCase());
        if (closes) this.close();
      });
      tab.addEventListener("keydown", (event) => {
        const next = this.#tabs.at((index + (event.key === "ArrowLeft" ? -1 : 1)) % this.#tabs.length);
        if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
        next?.focus();
        next?.click();
      });
      return tab;
    });
    find(".tabs", HTMLElement, setup.root).append(...this.#tabs);
    this.#select(setup.tabs[0]?.toLowerCase() ?? "");
  }

  /** Shows a panel, or some of its controls, in one more place. */
  add(selector: string, panel: string, wanted?: (control: Control) => boolean): void {
    const root = find(selector, HTMLElement, this.#setup.root);
    this.#others.push({ root, panel, form: this.#formFor(root, () => panel), ...(wanted && { wanted }) });
  }

  open(panel: string): void {
    this.#select(panel);
    this.#setup.root.classList.add("open");
    this.refresh();
  }

  close(): void {
    this.#setup.root.classList.remove("open");
  }

  refresh(always = false): void {
    const native = this.#setup.native();
    if (this.#page.offsetParent) this.#pageForm.show(native.describe(this.#shown), always);
    for (const { root, panel, form, wanted } of this.#others) {
      if (root.offsetParent) form.show(native.describe(panel), always, wanted);
    }
  }

  #select(panel: string): void {
    if (panel !== this.#shown) this.#page.scrollTop = 0;
    this.#shown = panel;
    for (const tab of this.#tabs) {
      const isSelected = tab.textContent.toLowerCase() === panel;
      setAttribute(tab, "aria-selected", isSelected);
      if (isSelected) setAttribute(this.#page, "aria-label", tab.textContent);
    }
  }

  #formFor(root: HTMLElement, panel: () => string): Form {
    const use = (control: string, value: string) => {
      this.#setup.native().use(panel(), control, value);
      this.#setup.used();
      this.refresh(true);
    };
    return new Form(root, { use, pictureOf: this.#setup.pictureOf });
  }
}
