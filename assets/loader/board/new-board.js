// Paints a new game's board. Python has rendered them all: see tools/site/first_paint.py.

import { messages, release, root } from "../release.js";

/** Put the board of a game from address.js into #app. */
export function paintNewBoard({ mode, rules, players }) {
  const { markups, words, which } = release.boards;
  const level = players.split(",").find((kind) => kind !== "human");
  const seats = level ? release.known.defaults.players : players;
  const parts = which[root.lang][`${mode} ${rules} ${seats}`];
  const toHtml = ([markup, wording]) => String.raw({ raw: markups[markup] }, ...words[wording]);
  document.getElementById("app").innerHTML = parts.map(toHtml).join("");
  document.getElementById("hint").hidden = root.dataset.hints === "off";
  if (level) replaceRival(seats.split(",")[1], level);
}

/** To save bytes, only the default rival has boards. The others differ in a few strings. */
function replaceRival(defaultLevel, level) {
  const replacements = messages.rivals[level];
  for (const element of document.querySelectorAll("#rival, .robot")) {
    element.outerHTML = messages.rivals[defaultLevel].reduce(
      (html, text, index) => html.replaceAll(text, replacements[index]),
      element.outerHTML,
    );
  }
  for (const pick of document.querySelectorAll(".pick")) {
    pick.setAttribute("aria-pressed", pick.dataset.level === level);
  }
}
