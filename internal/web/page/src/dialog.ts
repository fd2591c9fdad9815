import { button, type Child, html, iconButton } from "./dom";
import { messageOf } from "./words";

/** Opens a modal dialog, which removes itself when it is closed. */
export function openDialog(title: string, className: string, ...children: Child[]): HTMLDialogElement {
  const heading = html(
    "header",
    {},
    html("h2", {}, title),
    iconButton("close", "Close", () => dialog.close()),
  );
  const dialog = html("dialog", { className, ariaLabel: title, onclose: () => dialog.remove() }, heading, ...children);
  dialog.setAttribute("closedby", "any");
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const labelled = (label: string, field: HTMLElement) => html("label", { className: "field" }, html("span", {}, label), field);

export const choice = (options: string[], value = options[0] ?? "") =>
  html("select", { value }, ...options.map((option) => html("option", {}, option)));

export interface Form {
  title: string;
  fields: Child[];
  /** If it fails, the form stays open and shows why. */
  submit: () => Promise<void>;
  remove?: () => Promise<void>;
}

export function openForm({ title, fields, submit, remove }: Form): void {
  const fault = html("p", { className: "fault", role: "alert" });
  const attempt = (action: () => Promise<void>) =>
    action().then(
      () => dialog.close(),
      (error: unknown) => fault.replaceChildren(messageOf(error)),
    );
  const onsubmit = (event: Event) => {
    event.preventDefault();
    void attempt(submit);
  };
  const buttons = html(
    "footer",
    {},
    remove && button("Remove", () => attempt(remove), "danger"),
    html("button", { className: "primary" }, "OK"),
  );
  const form = html("form", { onsubmit }, ...fields, fault, buttons);
  const dialog = openDialog(title, "small", form);
  dialog.removeAttribute("closedby"); // The click that opened it, or a stray one, would close it.
  const first = form.querySelector<HTMLElement>("input, textarea, select");
  first?.focus();
  if (first instanceof HTMLInputElement) first.select();
}
