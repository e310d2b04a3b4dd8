// Reads the common addresses, at which the first turn can be played before Python starts. All
// others are left to game/formats/address.py.

const GAME_OPTIONS = ["players", "rules", "seed"];
const CLEAN_QUERY = /^\??[\w=&,%.+-]*$/;
const SIMPLE_SEED = /^\w{1,32}$/;

/**
 * The new game at an address, or null if the page has no board for it.
 * `known` lists the `rules` and `players` that have boards, and has the `defaults` of both.
 *
 * A game has a `mode`, `rules`, `players`, and a `seed` unless its dice are random. Its `address`
 * asks for the same game on any day.
 */
export function gameAt({ query, fragment }, known) {
  if (fragment === "#daily") return dailyGame(known.defaults.rules);
  const address = gameAddress(query);
  if (fragment || address === null) return null;
  const options = Object.fromEntries(new URLSearchParams(address));
  const { players, rules, seed } = { ...known.defaults, ...options };
  if (!known.players.includes(players) || !known.rules.includes(rules)) return null;
  if (seed !== undefined && !SIMPLE_SEED.test(seed)) return null;
  return { mode: seed ? "seeded" : "play", rules, players, seed, address };
}

/** The options of a query that choose a game, in a fixed order. Null if it is oddly written. */
export function gameAddress(query) {
  if (!CLEAN_QUERY.test(query)) return null;
  const options = new URLSearchParams();
  for (const [name, value] of new URLSearchParams(query)) {
    if (GAME_OPTIONS.includes(name)) options.set(name, value);
  }
  options.sort();
  return String(options) && `?${options}`;
}

function dailyGame(rules) {
  const now = new Date();
  const day = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return { mode: "daily", rules, players: "human", seed: `daily-${day}`, address: `#daily=${day}` };
}
