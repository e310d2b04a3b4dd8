// The first roll and its holds, before Python is there. Five random faces; no rule of the game.

import { root } from "./release.js";
import { read, write } from "./store.js";

const KEY = "first-roll";
const DICE = 5;

let roll = null;

/** The roll on the table, `{version, faces, held}`, or null. */
export const currentRoll = () => roll;

/** Whether the painted board is the game to be played, so that its dice may be rolled. */
export const boardIsReal = () => root.dataset.board !== "pending";

/** Take up a roll made before a reload or in another tab: neither earns a fresh one. */
export function restoreRoll() {
  const kept = read(KEY);
  const fiveOf = (list, test) => Array.isArray(list) && list.length === DICE && list.every(test);
  if (
    boardIsReal() &&
    kept?.version === 1 &&
    fiveOf(kept.faces, (face) => Number.isInteger(face) && face >= 1 && face <= 6) &&
    fiveOf(kept.held, (held) => typeof held === "boolean")
  ) {
    roll = kept;
    show();
  }
}

export function rollDice() {
  restoreRoll();
  roll ??= { version: 1, faces: Array.from({ length: DICE }, face), held: Array(DICE).fill(false) };
  write(KEY, roll);
  show();
}

export function toggleHold(slot) {
  roll.held[slot] = !roll.held[slot];
  write(KEY, roll);
  die(slot).setAttribute("aria-pressed", roll.held[slot]);
}

export const die = (slot) => document.querySelector(`button[data-die="${slot}"]`);

function face() {
  const [byte] = crypto.getRandomValues(new Uint8Array(1));
  // 256 is no multiple of six: the last four bytes would favour the low faces.
  return byte < 252 ? (byte % 6) + 1 : face();
}

function show() {
  const { label } = document.getElementById("dice").dataset;
  roll.faces.forEach((face, slot) => {
    const button = die(slot);
    Object.assign(button.dataset, { face, spin: 1 });
    button.removeAttribute("aria-disabled");
    button.setAttribute("aria-pressed", roll.held[slot]);
    button.setAttribute("aria-label", label.replace("{number}", slot + 1).replace("{face}", face));
  });
  document.getElementById("rolls-left").dataset.left = 2;
  for (const line of document.querySelectorAll("[data-after-first]")) {
    line.textContent = line.dataset.afterFirst;
  }
}
