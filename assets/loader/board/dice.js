// The game's generator, as in game/engine/dice.py. The tests hold the two together.

import { blake2b } from "@noble/hashes/blake2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

export const SLOTS = [0, 1, 2, 3, 4];
export const ROLLS = 3;
const UNBIASED = 252; // The largest multiple of six that a byte can stay below.

/** The face that lands in `slot` at this roll of a lane's first turn. */
export function face(seed, lane, roll, slot) {
  let key = utf8ToBytes(`${seed}/${lane}/0/${roll}/${slot}`);
  for (;;) {
    key = blake2b(key);
    const byte = key.find((each) => each < UNBIASED);
    if (byte !== undefined) return (byte % 6) + 1;
  }
}

/** A seed or an id. */
export const random = () => bytesToHex(crypto.getRandomValues(new Uint8Array(8)));
