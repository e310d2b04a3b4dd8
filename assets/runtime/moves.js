// Movements between two places, which only the page can measure.

const SLIDE = { duration: 220, easing: "ease-in-out" };
// The box's own stamp waits this long, in assets/css/later/4-moments.css.
const FLIGHT = { duration: 340, easing: "cubic-bezier(.4,0,.7,1)" };

/** Have each die come from this many places to its right. */
export function slideDice(shifts) {
  document.querySelectorAll("[data-die]").forEach((die, place) => {
    const body = die.querySelector(".body");
    for (const animation of body.getAnimations()) animation.finish();
    const from = `translateX(${shifts[place] * die.offsetWidth}px)`;
    if (shifts[place]) body.animate({ transform: [from, "none"] }, SLIDE);
  });
}

/** Have `text` fly from the dice to a box. */
export function flyPoints(text, seat, box) {
  const cell = document.querySelector(`[data-seat="${seat}"][data-box="${box}"]`);
  if (!cell?.offsetWidth) return;
  const at = (element, size) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `translate(${x + width / 2}px, ${y + height / 2}px) scale(${size})`;
  };
  const transform = [at(document.getElementById("dice"), 1.5), at(cell, 0.7)];
  const points = Object.assign(document.createElement("b"), { textContent: text });
  document.getElementById("flights").append(points);
  points.animate({ transform }, FLIGHT).onfinish = () => points.remove();
}
