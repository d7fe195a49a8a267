// Text only ever goes in as text, so a name can't be markup.

/**
 * A line never breaks before a per cent sign, or the dot between two items.
 * @param {string} text
 */
const unbroken = (text) => text.replace(/ ([%·])/g, "\u00a0$1");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  for (const child of children) {
    if (child) element.append(typeof child === "string" ? unbroken(child) : child);
  }
  return element;
}

/**
 * @param {string} classes
 * @param {() => void} run
 * @param {(Node | string | false | null | undefined)[]} children
 */
export function button(classes, run, ...children) {
  const element = make("button", classes, ...children);
  element.type = "button";
  element.addEventListener("click", run);
  return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {Kind} element
 * @param {Record<string, string | boolean | undefined>} attributes
 */
export function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * It goes when the animation that the style sheet gives it ends.
 * @param {HTMLElement} element
 */
export function forAMoment(element) {
  element.addEventListener("animationend", () => element.remove());
  return element;
}

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Those that stay are not touched, so a field keeps its caret and a button the finger on it.
 * @param {HTMLElement} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, n) => {
    if (parent.children[n] !== child) parent.insertBefore(child, parent.children[n] ?? null);
  });
}

/** The elements of the last drawing, to be used again for data that hasn't changed. */
export class Kept {
  /** @type {Map<string, HTMLElement>} */
  last = new Map();
  /** @type {Map<string, HTMLElement>} */
  next = new Map();

  /**
   * @param {unknown} data
   * @param {() => HTMLElement} draw
   */
  get(data, draw) {
    let key = JSON.stringify(data);
    while (this.next.has(key)) key += "+";
    const element = this.last.get(key) ?? draw();
    this.next.set(key, element);
    return element;
  }

  dropTheRest() {
    [this.last, this.next] = [this.next, new Map()];
  }
}

/** @type {number | undefined} */
let fading;

/** @param {string} text */
export function notify(text) {
  part("notice").textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => part("notice").replaceChildren(), 5000);
}
