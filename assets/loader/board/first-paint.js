// Puts up the board that Python will draw, as far as that can be known.

import { place } from "../place.js";
import { release, root } from "../release.js";
import { gameAt } from "./address.js";
import { paintStoredGame } from "./picture.js";
import { paintNewGame } from "./seating.js";
import { enable, showTurn } from "./tray.js";
import { Turn } from "./turn.js";
import { sayStatus, waitInTheWay } from "./waiting.js";

/** Paint the board for the address. Gives the Turn that can be played on it, if there is one. */
export function paintFirstBoard() {
  const game = gameAt(place.current(), release.known);
  const turn = game?.players[0] === "human" ? new Turn(game) : null;
  delete root.dataset.board;
  if (turn?.isNext) {
    paintNewGame(game);
    showTurn(turn);
    return turn;
  }
  if (!(game && paintStoredGame(game))) {
    paintNewGame({ ...release.known.first, mode: "play" });
    root.dataset.board = "pending";
  }
  for (const button of document.querySelectorAll("#controls button")) enable(button, false);
  sayStatus(""); // It would ask for a move.
  waitInTheWay(true);
  return null;
}
