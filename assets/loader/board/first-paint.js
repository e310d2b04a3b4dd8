// Chooses what the page shows before Python starts: a new game, a cached board or an empty card.

import { place } from "../place.js";
import { release, root } from "../release.js";
import { gameAt } from "./address.js";
import { paintCachedBoard } from "./cached-board.js";
import { paintNewBoard } from "./new-board.js";
import { enable, showTurn } from "./tray.js";
import { queriesWithTurns, Turn } from "./turn.js";
import { sayStatus, waitInTheWay } from "./waiting.js";

/** Paint the board for the address. Gives the Turn that can be played on it, if there is one. */
export function paintFirstBoard() {
  const turn = playableTurn();
  delete root.dataset.board;
  if (turn) {
    paintNewBoard(turn.game);
    showTurn(turn);
    return turn;
  }
  if (!paintCachedBoard()) {
    paintNewBoard({ ...release.known.defaults, mode: "play" });
    root.dataset.board = "pending";
  }
  for (const button of document.querySelectorAll("#controls button")) enable(button, false);
  sayStatus(""); // It would ask for a move.
  waitInTheWay(true);
  return null;
}

/** The turn that a new visitor can play at this address, if there is one. */
export function playableTurn() {
  const turn = turnAt(place.current());
  if (!turn?.isNext) return null;
  if (turn.record || turn.game.address) return turn;
  // The plain address resumes the last game. Picking a rival stores its turn under a query.
  const stored = queriesWithTurns().map((query) => turnAt({ query, fragment: "" }));
  return stored.find((each) => each?.record) ?? turn;
}

function turnAt(address) {
  const game = gameAt(address, release.known);
  return game && new Turn(game);
}
