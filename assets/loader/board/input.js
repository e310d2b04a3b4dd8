// Answers taps and keys until Python does. What can't be done yet is refused, never saved up.

import { messages } from "../release.js";
import { read } from "../store.js";
import { controlOf, counts, noteRefusal, noteShowing, noteUse, ROLL } from "./taps.js";
import { finishMotion, isMotionWanted, throwDice } from "./throw.js";
import { announceRoll, showLanded, showTurn } from "./tray.js";
import { explainWait } from "./waiting.js";

let listening;
/** The Turn that can be played, if there is one. */
let turn;
let choose;
let isInTheAir = false;

/** `onChoice(button)` answers a tap on a rival, or on the offer of lessons. */
export function listen(playable, onChoice) {
  stopListening();
  turn = playable;
  choose = onChoice;
  listening = new AbortController();
  const options = { signal: listening.signal };
  document.addEventListener("click", onClick, options);
  if (read("settings")?.shortcuts !== false) document.addEventListener("keydown", onKey, options);
  if (turn) addEventListener("storage", onOtherTab, options);
}

export function stopListening() {
  listening?.abort();
}

function onClick(event) {
  const other = event.target.closest("#app button, #card th, #waiting");
  finishMotion();
  if (controlOf(event) !== null) use(event);
  else if (turn && other?.matches(".pick, #learn")) choose(other);
  else if (other?.closest("#card")) refuse(event, messages.boxesWait);
  else if (other) refuse(event, messages.allWaits);
}

function onKey(event) {
  const { key, repeat, ctrlKey, metaKey, altKey } = event;
  if (repeat && key === "Enter") event.preventDefault(); // Or it would roll three times.
  if (repeat || ctrlKey || metaKey || altKey) return;
  finishMotion();
  if (controlOf(event) !== null) use(event);
}

function onOtherTab({ key, newValue }) {
  if (key?.endsWith(turn.key) && newValue === null) turn.giveUp();
  else if (turn.catchUp()) noteShowing();
  showTurn(turn, isInTheAir);
}

function use(event) {
  if (!turn?.isOpen) return refuse(event, messages.allWaits);
  const control = controlOf(event);
  if (turn.catchUp()) {
    noteShowing(); // Another tab has moved, so this tap only brings its dice into view.
  } else if (!counts(event)) {
    return;
  } else if (control !== ROLL && turn.canHold) {
    turn.toggle(control);
    noteUse(event);
  } else if (control === ROLL && turn.canRoll && !isInTheAir) {
    return roll();
  }
  showTurn(turn, isInTheAir);
}

function roll() {
  const { signal } = listening;
  turn.roll();
  announceRoll(turn);
  noteShowing();
  isInTheAir = isMotionWanted();
  showTurn(turn, isInTheAir);
  if (!isInTheAir) return;
  throwDice(turn.dice.map(({ face }, slot) => (turn.held.includes(slot) ? 0 : face)), () => {
    isInTheAir = false;
    if (!signal.aborted) showLanded(turn);
  });
}

function refuse(event, reason) {
  noteRefusal(event);
  explainWait(reason);
}
