// The few things that the page asks of the document.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`no element ${id}`);
  return found;
}

/** @typedef {Record<string, string | number>} Attributes */

/**
 * Writes only what has changed: even writing the same value makes the browser lay the element out.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/**
 * @param {string} name
 * @param {string} className
 * @param {...(Node | string)} content
 */
export function tag(name, className, ...content) {
  const element = document.createElement(name);
  element.className = className;
  element.append(...content);
  return element;
}

/**
 * @param {string} id
 * @param {string} words
 */
export function setText(id, words) {
  const element = byId(id, Element);
  if (element.textContent !== words) element.textContent = words;
}

/**
 * Adds an element to the picture.
 * @param {SVGElement} parent
 * @param {string} name
 * @param {Attributes} [attributes]
 */
export function addShape(parent, name, attributes = {}) {
  const shape = /** @type {SVGElement} */ (document.createElementNS(parent.namespaceURI, name));
  setAttributes(shape, attributes);
  return parent.appendChild(shape);
}

/**
 * A layer of the picture whose elements last from one drawing to the next, so that they can be seen
 * to change and keep the keyboard's focus.
 */
export class Layer {
  /** @param {string} id */
  constructor(id) {
    this.group = byId(id, SVGGElement);
    /** @type {Map<string, SVGElement>} */
    this.before = new Map();
    /** @type {Map<string, SVGElement>} */
    this.now = new Map();
  }

  /**
   * @param {string} key
   * @param {string} name
   */
  keep(key, name) {
    const element = this.before.get(key) ?? addShape(this.group, name);
    this.now.set(key, element);
    return element;
  }

  /** Removes what has not been kept since the last sweep. */
  sweep() {
    for (const [key, element] of this.before) if (!this.now.has(key)) element.remove();
    this.before = this.now;
    this.now = new Map();
  }
}
