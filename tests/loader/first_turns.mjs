// Plays the loader's first turn at each address that standard input gives, with no page.

import { readFileSync } from "node:fs";

globalThis.window = globalThis.parent = globalThis;
globalThis.location = { protocol: "https:", pathname: "/" };
const { gameAt } = await import("../../assets/loader/board/address.js");
const { Turn } = await import("../../assets/loader/board/turn.js");

const { known, visits } = JSON.parse(readFileSync(0, "utf8"));

function play({ query, fragment, taps }) {
  const game = gameAt({ query, fragment }, known);
  if (!game) return null;
  const turn = new Turn(game);
  turn.roll();
  for (const tap of taps) {
    if (tap === "roll" && turn.canRoll) turn.roll();
    if (tap !== "roll" && turn.canHold) turn.toggle(tap);
  }
  const { record, dice, held, rollsLeft } = turn;
  const faces = dice.map((die) => die.face);
  return { game, stored: JSON.stringify(record), faces, held, rollsLeft };
}

console.log(JSON.stringify(visits.map(play)));
