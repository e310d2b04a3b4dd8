// The throw. The faces are settled before it begins; it only takes the dice the long way there.
// Nothing in a path depends on how its own die will land.

const FIRST_LANDS_MS = 500;
const NEXT_LANDS_MS = 65;
const BEAT_MS = 230;
const PACES = { normal: 1, fast: 0.55 };
const RIVALS_PACE = 0.75;
// In hundredths of a die: where the first one starts from, and how far each fans out from there.
const FAN = 85;
const OWN_HAND = [-170, -170];
const RIVALS_HAND = [330, -300];
// At each share of the time: how much of the way and of the spin is left, and the die's height.
// It falls, bounces twice, and spins too fast to be read until it is down.
const PATH = [
  [0, 1, 1, 0.9],
  [0.2, 0.68, 0.76, 0.7],
  [0.38, 0.42, 0.55, 0],
  [0.56, 0.22, 0.36, 0.45],
  [0.74, 0.07, 0.17, 0],
  [0.82, 0.03, 0.085, 0.12],
  [0.9, 0, 0, 0],
  [0.95, 0, -0.008, 0],
  [1, 0, 0, 0],
];
// Safari animates on the page's thread, where Python stalls it, if a die turns by more than 180
// degrees from one keyframe to the next. So the path gets a keyframe half way between each two.
const STEPS = PATH.map(([offset, left, spin, height]) => {
  // Seen corner on, a cube looks a good deal larger than it does at rest.
  const size = offset ? (spin > 0.05 ? 0.82 : 1) + 0.2 * height : 0.5;
  return [offset, left, spin, height, size];
}).flatMap((step, at, all) =>
  at ? [step.map((value, part) => (value + all[at - 1][part]) / 2), step] : [step],
);

const root = document.documentElement;
const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const spread = (most) => (2 * Math.random() - 1) * most;

/** A page out of sight has no frames, so its dice would never land. */
export function isMotionWanted() {
  return !(reduced.matches || document.hidden || root.dataset.pace === "instant");
}

/** Throw the dice to these faces, but for those with 0. Gives the time until each has landed. */
export function throwDice(faces, onLanding) {
  const dice = [...document.querySelectorAll("[data-die]")];
  const places = [...faces.keys()].filter((place) => faces[place]);
  for (const place of places) dice[place].dataset.face = faces[place];
  const isRivals = "tint" in dice[0].dataset;
  const pace = (PACES[root.dataset.pace] ?? 1) * (isRivals ? RIVALS_PACE : 1);
  if (!isRivals) places.reverse(); // The one that goes farthest leads, so that none runs into another.
  const others = dice.filter((_, place) => place !== places.at(-1));
  const fourMatch = others.every((die) => die.dataset.face === others[0].dataset.face);
  const landings = places.map((place, order) => {
    const beat = fourMatch && place === places.at(-1) ? BEAT_MS : 0;
    return pace * (FIRST_LANDS_MS + order * NEXT_LANDS_MS + beat);
  });
  const flights = places.map((place, order) => toss(dice[place], place, landings[order]));
  const landed = () => onLanding();
  flights.at(-1).finished.then(landed, landed);
  return landings;
}

/** Bring everything that moves to its end. */
export function finishMotion() {
  for (const animation of document.getAnimations()) animation.finish();
}

function toss(die, place, duration) {
  const [x, y] = die.dataset.tint ? RIVALS_HAND : OWN_HAND;
  const [across, down] = [x - place * FAN + spread(30), y + (place % 2 ? -70 : 50) + spread(30)];
  const axis = [0.7 + spread(0.4), 1, spread(0.6)].join();
  const degrees = 1.3 * duration + spread(120);
  const ground = (left) => `translate(${across * left}%,${down * left}%)`;
  const cube = STEPS.map(([offset, left, spin, height, size]) => {
    const lift = `translateY(${-50 * height}%) scale(${size})`;
    return { offset, transform: `${ground(left)} ${lift} rotate3d(${axis},${-degrees * spin}deg)` };
  });
  const shadow = PATH.map(([offset, left, spin]) => ({
    offset,
    transform: ground(left),
    opacity: spin > 0 ? 0.45 * (1 - left) : 1,
  }));
  die.querySelector(".shadow").animate(shadow, duration);
  return die.querySelector(".toss").animate(cube, duration);
}
