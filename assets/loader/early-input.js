// Answers taps and keys until Python does. What can't be done yet waits for it.

import { boardIsReal, currentRoll, die, rollDice, toggleHold } from "./early-roll.js";
import { messages, root } from "./release.js";
import { read } from "./store.js";

const DOUBLE_TAP_MS = 400;

const listening = new AbortController();
let rolledAt = -Infinity;
let waiting = null;

export function listen() {
  const { signal } = listening;
  document.addEventListener("click", onClick, { signal });
  if (read("settings")?.shortcuts !== false) {
    document.addEventListener("keydown", onKey, { signal });
  }
}

export function stopListening() {
  listening.abort();
}

/** Make the tap that came too early. Only the latest counts: it is what the player wants now. */
export function replayWaitingTap() {
  waiting?.removeAttribute("data-waiting");
  waiting?.click();
  waiting = null;
}

function onClick({ target, timeStamp }) {
  const button = target.closest("#app button");
  if (!button) return;
  const rolled = currentRoll() !== null;
  if (button.dataset.die) {
    if (rolled) toggleHold(Number(button.dataset.die));
  } else if (button.id === "roll" && !rolled && boardIsReal()) {
    rolledAt = timeStamp;
    rollDice();
  } else if (button.id === "roll") {
    if (timeStamp - rolledAt > DOUBLE_TAP_MS || root.dataset.pace === "instant") wait(button);
  } else if (rolled || button.getAttribute("aria-disabled") !== "true") {
    // A box tapped before the roll must not be scored with dice that came after.
    wait(button);
  }
}

function onKey({ key, code, repeat, ctrlKey, metaKey, altKey }) {
  if (repeat || ctrlKey || metaKey || altKey || !boardIsReal()) return;
  // As in game/ui/shell/input/shortcuts.py: where a key gives no Latin letter or digit, its place decides.
  const latin = /^[\p{Script=Latin}!-~]$/u.test(key);
  if (/^r$/i.test(key) || (code === "KeyR" && !latin)) document.getElementById("roll").click();
  const [digit] = /^[1-5]$/.exec(key) ?? /(?<=^Digit)[1-5]$/.exec(code) ?? [];
  if (digit) die(digit - 1).click();
}

function wait(button) {
  waiting?.removeAttribute("data-waiting");
  waiting = button;
  button.setAttribute("data-waiting", "");
  document.getElementById("status").textContent = messages.waiting;
}
