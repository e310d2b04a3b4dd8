// Which input counts until Python's own rule, in game/ui/tap_rule.py, can tell.
//
// While Python starts, the page may take seconds to paint and input piles up. So each is judged by
// when it was made, not by when it arrives.

import { root } from "../release.js";

export const ROLL = "roll";
const REACTION_MS = 400;
const LONGEST_RUN_MS = 1000;

const isInstant = root.dataset.pace === "instant";
/** When the pointer came down, until that has made a click. */
let pressedAt = null;
let rolledAt = -Infinity;
let paintedAt = -Infinity;
let refusedAt = -Infinity;
let used = { control: null, time: -Infinity };

const watching = new AbortController();
const early = { capture: true, signal: watching.signal };
const madeTimes = new WeakMap();
addEventListener("pointerdown", ({ timeStamp }) => (pressedAt = timeStamp), early);
addEventListener("pointercancel", () => (pressedAt = null), early);
addEventListener("click", notePress, early);

/** What a click or a key is for: ROLL, a die's place, or null for anything else. */
export function controlOf({ type, target, key, code }) {
  if (type === "click") {
    const die = target.closest("[data-die]");
    return target.closest("#roll") ? ROLL : die && Number(die.dataset.die);
  }
  // As in game/ui/input/shortcuts.py: where a key gives no Latin letter, its place decides.
  if (/^r$/i.test(key) || (code === "KeyR" && !/^[\p{Script=Latin}!-~]$/u.test(key))) return ROLL;
  const [digit] = /^[1-5]$/.exec(key) ?? /(?<=^Digit)[1-5]$/.exec(code) ?? [];
  return digit ? digit - 1 : null;
}

/** False for input that was meant for the dice before these, and for a double tap's second half. */
export function counts(event) {
  const [control, time] = [controlOf(event), madeAt(event)];
  if (time < rolledAt) return false;
  if (isInstant) return true;
  if (control === ROLL) return time >= paintedAt + REACTION_MS;
  return control === null || control !== used.control || time >= used.time + REACTION_MS;
}

export function noteUse(event) {
  used = { control: controlOf(event), time: madeAt(event) };
}

/** Other dice are about to be painted. */
export function noteShowing() {
  rolledAt = performance.now();
  paintedAt = Infinity;
  requestAnimationFrame(() => (paintedAt = performance.now()));
}

export function noteRefusal(event) {
  refusedAt = event.timeStamp;
}

/** Python has drawn, perhaps `anotherBoard`. Keep from it the input that was meant for the last. */
export function dropLateInput({ anotherBoard }) {
  let drawnAt = performance.now();
  if (anotherBoard && !isInstant) requestAnimationFrame(() => (drawnAt = performance.now()));
  // Someone who has been refused keeps trying, and needs a moment to see what has changed.
  if (refusedAt > -Infinity) {
    refusedAt = Infinity;
    requestAnimationFrame(() => (refusedAt = performance.now()));
  }

  function filter(event) {
    const time = madeAt(event);
    if (time > drawnAt + LONGEST_RUN_MS) return watching.abort();
    const isInRun = !isInstant && time < refusedAt + REACTION_MS;
    if (time < drawnAt || isInRun || !counts(event)) {
      noteRefusal(event);
      event.stopImmediatePropagation();
    }
  }

  for (const type of ["click", "keydown"]) addEventListener(type, filter, early);
}

/** A tap is made as the finger comes down. A click by key or script has no `detail`. */
function notePress(click) {
  if (!click.detail || pressedAt === null) return;
  madeTimes.set(click, pressedAt);
  pressedAt = null;
}

const madeAt = (event) => madeTimes.get(event) ?? event.timeStamp;
