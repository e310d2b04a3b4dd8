// Paints a returning player's own board, from the picture that game/storage/pictures.py has left.

import { gameIn, place } from "../place.js";
import { release, root } from "../release.js";
import { keys, read, readText } from "../store.js";
import { gameAt } from "./address.js";

/** Paint the stored game that Python will open in place of a new `game`. Says whether it could. */
export function paintStoredGame(game) {
  const id = storedGameId(game);
  const picture = id && read(`picture:${id}`);
  const isTrue =
    picture?.look === release.look &&
    picture.lang === root.lang &&
    picture.saved === readText(`game:${id}`);
  if (isTrue) document.getElementById("app").innerHTML = picture.html;
  return isTrue;
}

/** As game/session/opening.py chooses, as far as localStorage tells. */
function storedGameId({ mode, seed, address }) {
  if (mode === "daily") return seed;
  const inThisTab = gameIn(place.current().note);
  if (!address) return inThisTab || readText("last");
  const id = [inThisTab, ...keys("at:").map(readText)].find((each) => addressOf(each) === address);
  return place.wasReloaded() || !read(`game:${id}`)?.finished ? id : null;
}

function addressOf(id) {
  const query = String(read(`game:${id}`)?.address ?? "");
  return gameAt({ query, fragment: "" }, release.known).address;
}
