// Paints a returning player's board from the copy that Python cached in localStorage.

import { gameIn, place } from "../place.js";
import { release, root } from "../release.js";
import { keys, read, readText } from "../store.js";
import { gameAddress, gameAt } from "./address.js";

/** Paint the stored game that Python will open. Says whether an up-to-date board was cached. */
export function paintCachedBoard() {
  const id = storedGameId(place.current());
  const cached = id && read(`picture:${id}`);
  const isUpToDate =
    cached?.look === release.look &&
    cached.lang === root.lang &&
    cached.saved === readText(`game:${id}`);
  if (isUpToDate) document.getElementById("app").innerHTML = cached.html;
  return isUpToDate;
}

/** As game/session/opening.py chooses, as far as localStorage tells. */
function storedGameId({ query, fragment, note }) {
  // A daily game's id is its seed.
  if (fragment) return gameAt({ query, fragment }, release.known)?.seed;
  const address = gameAddress(query);
  if (address === null) return null;
  if (address === "") return gameIn(note) || readText("last");
  const candidates = [gameIn(note), ...keys("at:").map(readText)];
  const id = candidates.find((each) => addressOf(each) === address);
  return place.wasReloaded() || !read(`game:${id}`)?.finished ? id : null;
}

const addressOf = (id) => gameAddress(String(read(`game:${id}`)?.address ?? ""));
