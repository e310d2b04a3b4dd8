// Which new game an address asks for, as game/formats/address.py reads it. The tests hold the two
// together. What is wrong with an address is for Python to say.

import { digest } from "./dice.js";

const MAX_LINK = 8192;
const MAX_PLAYERS = 6;
const MAX_SEED = 200;
const MAX_SEED_BYTES = 32;
const TRAILING = /[\s.,;:!?)\]}>"'*_~`/’“”»…。]+$/;

/**
 * The game at an address, or null for a link that is no new game or cannot be read.
 * `known` has the ids of the `rules` and the `kinds` of player, and the `first` game's set-up.
 *
 * A game has a `mode`, `rules`, `players`, and a `seed` unless its dice are random. Its `address`
 * asks for the same game on any day, in one spelling.
 */
export function gameAt({ query, fragment }, known) {
  if (fragment.length > MAX_LINK) return null;
  const link = readFragment(fragment);
  if (["position", "replay", "race", "challenge"].some((kind) => link.has(kind))) return null;
  if (link.has("daily")) return daily(known);
  const options = readOptions(query, known);
  const seed = options.get("seed") ?? "";
  return {
    mode: seed ? "seeded" : "play",
    rules: options.get("rules") ?? known.first.rules,
    players: options.get("players")?.split(",") ?? known.first.players,
    seed: /^daily-\d{4}-\d\d-\d\d$/.test(seed) ? digest(seed) : seed,
    address: String(options) && `?${options}`,
  };
}

function readOptions(query, known) {
  const readers = { players: readPlayers, rules: readRules, seed: readSeed };
  const given = new URLSearchParams(query.length > MAX_LINK ? "" : query.replaceAll("&amp;", "&"));
  const options = new URLSearchParams();
  for (const [name, read] of Object.entries(readers)) {
    const value = given.getAll(name).map((text) => read(text.trim(), known)).findLast(Boolean);
    if (value) options.set(name, value);
  }
  return options;
}

function readPlayers(text, { kinds }) {
  const players = text.toLowerCase().replace(/^,+|,+$/g, "").split(",").map((kind) => kind.trim());
  const areKnown = players.every((kind) => kinds.includes(kind));
  return areKnown && players.length <= MAX_PLAYERS && players.join();
}

function readRules(text, { rules }) {
  return rules.find((id) => id === text.toLowerCase());
}

function readSeed(text) {
  if ([...text].length > MAX_SEED) return "";
  return new TextEncoder().encode(text).length > MAX_SEED_BYTES ? digest(text) : text;
}

function readFragment(fragment) {
  const text = unquote(unquote(fragment)).replaceAll("&amp;", "&");
  const clean = (part) => part.trim().replace(TRAILING, "");
  // Of two with one name, the first counts.
  const fields = text.split(/[#&?]/).map((part) => part.split("=")).reverse();
  return new Map(fields.map(([name, ...value]) => [clean(name.trim().split(/\s/)[0]), clean(value.join("="))]));
}

/** Unlike decodeURIComponent, this lets a stray percent sign be. */
function unquote(text) {
  return new URLSearchParams(`text=${text.replace(/[+&]/g, encodeURIComponent)}`).get("text");
}

function daily({ first: { rules } }) {
  const now = new Date();
  const day = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const [seed, address] = [`daily-${day}`, `#daily=${day}`];
  return { mode: "daily", rules, players: ["human"], seed, address };
}
