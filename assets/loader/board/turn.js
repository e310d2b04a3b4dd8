// A new game's first turn, up to the choice of a box. docs/formats.md describes what is stored.

import { keys, read, readText, write } from "../store.js";
import { face, random, ROLLS, SLOTS } from "./dice.js";

const VERSION = 2;
const KEY = "first-roll";

/** The queries, such as "?rules=yatzy", that have a stored turn. */
export const queriesWithTurns = () => keys(`${KEY}:?`).map((key) => key.slice(`${KEY}:`.length));

export class Turn {
  /** The turn of a `game` from address.js. It goes on from what is stored for the same address. */
  constructor(game) {
    this.game = game;
    this.key = `${KEY}:${game.address}`;
    /** The stored form, or null before the first roll. */
    this.record = null;
    this.isGivenUp = false;
    this.catchUp();
  }

  /** Whether Python will open this turn, and not a stored game. */
  get isNext() {
    if (this.record) return true;
    const hasPlayed = readText("last") !== null || readText(KEY) !== null;
    return !hasPlayed && !(this.game.address && keys("game:").length);
  }

  get rollsLeft() {
    return ROLLS - (this.record?.rolls.length ?? 0);
  }

  get held() {
    return this.record?.held ?? [];
  }

  /** Whether anything but a box is left to choose. */
  get isOpen() {
    return this.rollsLeft > 0 && !this.isGivenUp;
  }

  get canHold() {
    return this.isOpen && this.rollsLeft < ROLLS;
  }

  get canRoll() {
    return this.isOpen && this.held.length < SLOTS.length;
  }

  /** Each die's `face`, and how many `spins` it has had. None before the first roll. */
  get dice() {
    if (!this.record) return [];
    const { seed, rolls } = this.record;
    return SLOTS.map((slot) => {
      const thrown = [...rolls.keys()].filter((roll) => !rolls[roll].includes(slot));
      return { face: face(seed, 0, thrown.at(-1), slot), spins: thrown.length };
    });
  }

  roll() {
    const { address, seed } = this.game;
    this.record ??= { version: VERSION, address, id: random(), seed: seed || random(), rolls: [] };
    this.change({ rolls: [...this.record.rolls, this.held], held: this.held });
  }

  toggle(slot) {
    this.change({ held: SLOTS.filter((each) => this.held.includes(each) !== (each === slot)) });
  }

  /** Take up what a reload has left or another tab has done: neither earns fresh dice. */
  catchUp() {
    const kept = read(this.key);
    const isNews = this.isSound(kept) && kept.revision > (this.record?.revision ?? 0);
    if (isNews) this.record = kept;
    return isNews;
  }

  /** Python has taken it over in another tab, and may play on there. */
  giveUp() {
    this.isGivenUp = true;
  }

  change(changes) {
    this.record = { ...this.record, ...changes, revision: (this.record.revision ?? 0) + 1 };
    write(this.key, this.record);
  }

  isSound(kept) {
    const areSlots = (list) => Array.isArray(list) && list.every((slot) => SLOTS.includes(slot));
    return (
      kept?.version === VERSION &&
      kept.address === this.game.address &&
      /^[0-9a-f]{16}$/.test(kept.id) &&
      (this.game.seed ? kept.seed === this.game.seed : /^[0-9a-f]{16}$/.test(kept.seed)) &&
      Array.isArray(kept.rolls) &&
      kept.rolls.length <= ROLLS &&
      [kept.held, ...kept.rolls].every(areSlots) &&
      kept.rolls[0]?.length === 0
    );
  }
}
