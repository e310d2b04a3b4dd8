// The two jobs that visit every node, and so would be slow from Python.

import morphdom from "../../node_modules/morphdom/dist/morphdom-esm.js";

/** The field in which an input method is in the middle of a word. Writing to it would end that. */
let composing = null;
globalThis.addEventListener("compositionstart", ({ target }) => (composing = target));
globalThis.addEventListener("compositionend", () => (composing = null));

/** Make the children of `element` match `html`, keeping the nodes that stay. */
export function morph(element, html) {
  const wanted = element.cloneNode(false);
  wanted.innerHTML = html;
  morphdom(element, wanted, {
    childrenOnly: true,
    onBeforeElUpdated(from, to) {
      if (from.tagName === "DETAILS") to.open = from.open; // The player's doing, not Python's.
      return from !== composing && !from.isEqualNode(to);
    },
  });
}

/** The controls that can be used now, as JSON: `[action, args, [left, top, right, bottom]]`. */
export function controls() {
  const dialog = document.querySelector("dialog[open]");
  const found = [];
  const add = ({ dataset }, place) => found.push([dataset.action, dataset.args ?? "", place]);
  for (const node of (dialog ?? document).querySelectorAll("[data-action]:not(option)")) {
    const { left, top, right, bottom } = (node.closest("label") ?? node).getBoundingClientRect();
    if (right > left) add(node, [left, top, right, bottom]);
  }
  if (dialog) {
    // A dialog's own action is that of its backdrop: the four strips around it.
    const { left, top, right, bottom } = dialog.getBoundingClientRect();
    add(dialog, [0, 0, innerWidth, top]);
    add(dialog, [0, bottom, innerWidth, innerHeight]);
    add(dialog, [0, 0, left, innerHeight]);
    add(dialog, [right, 0, innerWidth, innerHeight]);
  }
  return JSON.stringify(found);
}
