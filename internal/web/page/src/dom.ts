// Making elements. Strings always become text nodes, so users' text stays text.

export type Child = Node | string | false | undefined;

const present = (children: Child[]) => children.filter((child) => child !== false && child !== undefined);

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...present(children));
  return Object.assign(element, properties);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...present(children));
  return element;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...present(children));
}

/** Returns the element of index.html that has an id. */
export function byId<E extends Element>(id: string, type: new () => E): E {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page lacks #${id}`);
  return element;
}

/** Returns one of the icons that index.html defines. */
export const icon = (name: string) => svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#${name}-icon` }));

export const button = (label: string, onclick: () => void, className = "") => html("button", { type: "button", className, onclick }, label);

export const iconButton = (name: string, label: string, onclick: () => void) =>
  html("button", { type: "button", className: "quiet square", title: label, ariaLabel: label, onclick }, icon(name));

export const note = (...children: Child[]) => html("p", { className: "note" }, ...children);

/** Tables longer than this are cut, since a browser is slow to lay them out. */
const maxRows = 2000;

export function table(headings: string[], rows: Child[][]): HTMLElement {
  const row = (tag: "th" | "td", cells: Child[]) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  const body = html("tbody", {}, ...rows.slice(0, maxRows).map((cells) => row("td", cells)));
  return html(
    "div",
    { className: "table", tabIndex: 0 },
    html("table", {}, html("thead", {}, row("th", headings)), body),
    rows.length > maxRows && note(`These are the first ${maxRows} rows of ${rows.length}. The command prints them all.`),
  );
}

/** Reports whether a key or a paste is meant for a field or a form, and not for the page. */
export const isTyping = (event: Event) =>
  event.target instanceof Element && event.target.closest("textarea, input:not([type=checkbox], [type=range]), form") !== null;

/** Returns where a pointer is, in the coordinates of a picture. */
export const pointIn = (picture: SVGSVGElement, event: PointerEvent) =>
  new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM()?.inverse());

/** Gives the steps of the arrow keys, as rows down and columns to the right. */
export const arrowSteps: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
