// Finding things on the page.

export const root = document.documentElement;

/** @param {string} id */
export const byId = (id) => document.getElementById(id);

/** @type {(selector: string, within?: ParentNode) => HTMLElement | null} */
export const one = (selector, within = document) => within.querySelector(selector);

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @type {(target: EventTarget | null, selector: string) => HTMLElement | null} */
export const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

export const table = () => /** @type {HTMLElement} */ (byId("table"));
export const tableForm = () => /** @type {HTMLFormElement} */ (byId("play"));
export const revision = () => one("#play > [name=seen]")?.getAttribute("value");

/** @param {EventTarget | null} target */
export const pileOf = (target) => closest(target, "[data-pile]");

/** @param {EventTarget | null} target */
export const tappable = (target) => closest(target, "#board button[name=tap].card");

/** @param {Element} pile */
export const isColumn = (pile) => pile.id.startsWith("column");

/** @param {string} name */
export const isOn = (name) => root.dataset[name] === "on";

/**
 * A card and those that lie on it.
 * @param {HTMLElement} card
 */
export function withCardsOnIt(card) {
  const pile = pileOf(card);
  const cards = pile && isColumn(pile) ? all(".card", pile) : [card];
  return cards.slice(cards.indexOf(card));
}

/**
 * Where the server says that a card may go: each pile's name, with the move in notation.
 * @param {HTMLElement} card
 */
export function markedMoves(card) {
  const marks = card.dataset.moves?.split(" ").filter(Boolean) ?? [];
  return new Map(marks.map((mark) => /** @type {[string, string]} */ (mark.split(":"))));
}

/** @param {...string} names */
export function removeClasses(...names) {
  for (const name of names) all(`.${name}`).forEach((element) => element.classList.remove(name));
}

/** @param {string} text */
export function say(text) {
  const message = byId("message");
  if (message) message.textContent = text;
}
