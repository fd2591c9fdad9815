import { html, iconButton } from "../dom";

/** A Pager goes back and forth through a list, by its buttons or by the arrow keys. */
export class Pager {
  readonly element: HTMLElement;
  readonly #label = html("span");
  readonly #back: HTMLButtonElement;
  readonly #next: HTMLButtonElement;

  constructor(noun: string, move: (by: number) => void) {
    const press = (by: number) => (by < 0 ? this.#back : this.#next).ariaDisabled !== "true" && move(by);
    this.#back = iconButton("back", `Previous ${noun}`, () => press(-1));
    this.#next = iconButton("next", `Next ${noun}`, () => press(1));
    const onkeydown = ({ key }: KeyboardEvent) => {
      if (key === "ArrowLeft" || key === "ArrowRight") press(key === "ArrowLeft" ? -1 : 1);
    };
    this.element = html("div", { className: "pager", onkeydown }, this.#back, this.#label, this.#next);
  }

  /** A button at the list's end keeps the focus, which a disabled one would lose. */
  update(label: string, hasBack: boolean, hasNext: boolean): void {
    this.#label.textContent = label;
    this.#back.ariaDisabled = String(!hasBack);
    this.#next.ariaDisabled = String(!hasNext);
  }
}
