// The text of the work, with line numbers, and a mark on the line of an error.

import { button, fill, html } from "./dom";
import { load, type Reading, reading } from "./work";

/** How long typing must pause, in milliseconds, before the text is read. */
const pause = 200;

export class TextEditor extends HTMLElement {
  readonly #area = html("textarea", {
    ariaLabel: "The problem's text",
    placeholder: "Paste a Sudoku, a link, a tiling,\nan exact cover, FlatZinc or CNF.",
    spellcheck: false,
    autocapitalize: "off",
    wrap: "off",
  });
  readonly #numbers = html("div", { className: "numbers", ariaHidden: "true" });
  readonly #fault = html("div", { className: "fault" });
  #timer = 0;

  connectedCallback(): void {
    fill(this, html("div", { className: "sheet" }, this.#numbers, this.#area), this.#fault);
    this.#area.onscroll = () => this.#number();
    this.#area.onchange = () => this.#submit();
    this.#area.oninput = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#submit(), pause);
    };
    new ResizeObserver(() => this.#number()).observe(this.#area);
    let shown: Reading["source"];
    reading.watch(({ source, fault }) => {
      if (source !== shown && source.text !== this.#area.value) this.#area.value = source.text;
      shown = source;
      const place = fault?.line && `Line ${fault.line}${fault.column ? `, column ${fault.column}` : ""}`;
      fill(
        this.#fault,
        ...(fault && source.text.trim() ? [place ? button(place, () => this.#goToFault(), "link") : "", " ", fault.message] : []),
      );
      if (fault?.line && document.activeElement !== this.#area) this.#scrollTo(fault.line);
      this.#number();
    });
  }

  /** The name goes, since its extension may no longer fit the text. */
  #submit(): void {
    clearTimeout(this.#timer);
    if (this.#area.value !== reading.get().source.text) load({ text: this.#area.value, name: "", index: 1 });
  }

  get #lineHeight(): number {
    return Number.parseFloat(getComputedStyle(this.#area).lineHeight);
  }

  /** Numbers only the lines in sight, since a text can have a million. */
  #number(): void {
    if (document.body.dataset.tab !== "text") return; // Measuring would lay the page out for nothing.
    const { scrollTop, scrollHeight, clientHeight, value } = this.#area;
    const [height, faulty] = [this.#lineHeight, reading.get().fault?.line];
    const first = Math.floor(scrollTop / height) + 1;
    const length = scrollHeight > clientHeight ? Math.ceil(clientHeight / height) + 1 : value.split("\n", 500).length;
    const lines = Array.from({ length }, (_, i) => first + i);
    fill(
      this.#numbers,
      ...lines.map((line) => html("div", { className: line === faulty ? "faulty" : "" }, html("span", {}, String(line)))),
    );
    this.#numbers.style.translate = `0 ${-(scrollTop % height)}px`;
  }

  #scrollTo(line: number): void {
    this.#area.scrollTop = line * this.#lineHeight - this.#area.clientHeight / 2;
  }

  #goToFault(): void {
    const { line = 1, column = 1 } = reading.get().fault ?? {};
    const lines = this.#area.value.split("\n", line);
    const start = lines.slice(0, -1).reduce((sum, text) => sum + text.length + 1, 0);
    this.#area.focus();
    this.#area.setSelectionRange(start + column - 1, start + (lines.at(-1)?.length ?? 0));
    this.#scrollTo(line);
  }
}
