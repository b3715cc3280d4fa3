// Builds elements. Text is always appended as text, never parsed as markup.

export const byId = (id) => document.getElementById(id);

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children.flat(2).filter((child) => child !== null && child !== false));
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replaces an element's content, and keeps the focus on the control with the same data-key. */
export function show(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren();
  fill(parent, {}, children);
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus();
}

/** Sets a list's [value, text] options, and keeps its choice if that is still among them. */
export function offer(select, options, chosen = select.value) {
  show(select, options.map(([value, text]) => html("option", { value }, text)));
  if (options.some(([value]) => value === chosen)) select.value = chosen;
}

export const row = (heading, cells, tag = "td") =>
  html("tr", {}, html("th", {}, heading), cells.map((cell) => html(tag, {}, cell)));

export const empty = (title, text) => html("div", { class: "empty" }, html("h2", {}, title), html("p", {}, text));

export const capital = (text) => text[0].toUpperCase() + text.slice(1);

export function figure(value) {
  if (value === null || value === undefined) return "–";
  const whole = Number.isInteger(value) || Math.abs(value) >= 1000;
  return whole ? Math.round(value).toLocaleString("en") : value.toPrecision(4);
}

let toastTimer;

/** Shows a failure that has no place of its own. */
export function toast(error) {
  byId("toast").textContent = error.message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 8000);
}
