/** Finding and making elements. Text is only ever added as text. */

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks #${id}`);
  return /** @type {Kind} */ (found);
}

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Kind
 * @param {Kind} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => void} press
 * @param {Attributes} attributes
 */
export function button(label, press, attributes = {}) {
  const made = html("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", press);
  return made;
}

/**
 * Returns the nearest element at or above an event's target that matches `selector`.
 *
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function targetOf(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Buttons are never truly disabled: they would lose the focus, and swallow right-clicks.
 *
 * @param {Element} control
 * @param {boolean} enabled
 */
export function setEnabled(control, enabled) {
  control.setAttribute("aria-disabled", `${!enabled}`);
}

/** @param {(Element | null)[]} elements */
export const focusedIndex = (elements) => elements.indexOf(document.activeElement);

/**
 * Hands the player a file.
 *
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The page itself says where the icons are, because each host keeps them somewhere else.
const [SPRITE] = document.querySelector(".icon use")?.getAttribute("href")?.split("#") ?? [];

/** @param {string | null} name */
const iconAt = (name) => `${SPRITE}#${name}`;

export function addIcons() {
  for (const owner of document.querySelectorAll("[data-icon]")) {
    const href = iconAt(owner.getAttribute("data-icon"));
    owner.prepend(svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href })));
  }
  for (const icon of document.querySelectorAll(".icon")) icon.setAttribute("viewBox", "0 0 24 24");
}

/**
 * @param {HTMLElement} owner
 * @param {string} name
 */
export function setIcon(owner, name) {
  if (owner.dataset.icon === name) return;
  owner.dataset.icon = name;
  owner.querySelector("use")?.setAttribute("href", iconAt(name));
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @param {string} id
 * @param {() => unknown} press
 */
export const onClick = (id, press) => byId(id).addEventListener("click", () => press());

/** @param {Element} element */
export const isOnScreen = (element) => element.getClientRects().length > 0;

/**
 * Moves the focus to the next of these controls that shows, and round again.
 *
 * @param {HTMLElement[]} controls
 * @param {1 | -1} direction
 */
export function focusNext(controls, direction) {
  const shown = controls.filter(isOnScreen);
  const index = focusedIndex(shown);
  shown.at((index < 0 ? Math.min(direction, 0) : index + direction) % shown.length)?.focus();
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} choices Each a value and its text.
 */
export function setChoices(select, choices) {
  select.replaceChildren(...choices.map(([value, text]) => new Option(text, value)));
}
