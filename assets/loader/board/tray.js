// Shows a Turn: its dice, the Roll button and the line above them.

import { messages, worded } from "../release.js";
import { ROLLS } from "./dice.js";
import { announce, sayStatus, waitInTheWay } from "./waiting.js";

/** While the dice are `inTheAir`, a tap on Roll only lands them. */
export function showTurn(turn, inTheAir = false) {
  turn.dice.forEach(({ face, spins }, slot) => {
    const die = document.querySelector(`button[data-die="${slot}"]`);
    Object.assign(die.dataset, { face, spin: spins });
    enable(die, turn.canHold);
    die.setAttribute("aria-pressed", turn.held.includes(slot));
    die.setAttribute("aria-label", worded(messages.die, { number: slot + 1, face }));
  });
  const left = document.getElementById("rolls-left");
  left.dataset.left = turn.rollsLeft;
  left.textContent = messages.rollsLeft[turn.rollsLeft];
  enable(document.getElementById("roll"), turn.canRoll && !inTheAir);
  if (turn.rollsLeft < ROLLS) {
    document.getElementById("rivals").replaceChildren();
    document.getElementById("board").classList.remove("choosing");
    const text = turn.canRoll ? messages.hold : messages.boxesWait;
    sayStatus(turn.game.players === "human,human" ? worded(messages.toPlayerOne, { text }) : text);
  }
  // With all five held, the player has chosen, and so is waiting too.
  waitInTheWay(!turn.canRoll);
}

export function showLanded(turn) {
  enable(document.getElementById("roll"), turn.canRoll);
}

export function announceRoll(turn) {
  const rolled = worded(messages.rolled, { dice: turn.dice.map(({ face }) => face).join(" ") });
  announce(`${rolled} ${messages.rollsLeft[turn.rollsLeft]}.`);
}

export function enable(button, enabled) {
  if (enabled) button.removeAttribute("aria-disabled");
  else button.setAttribute("aria-disabled", "true");
}
