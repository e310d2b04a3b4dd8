// Paints a new game's board. The page has one for each card and language, with a person and a
// computer seated; other players get copies of those two seats. The tests hold the result to
// what Python draws.

import { messages, release, root, worded } from "../release.js";

const byId = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Put the board of a game that a person begins into #app. */
export function paintNewGame({ rules, players, mode }) {
  const { markups, words, which } = release.boards;
  const [markup, wording] = which[root.lang][rules];
  const seats = seatsOf(players);
  const rivals = seats.filter((seat) => seat.rival);
  const isDuelOrSolo = seats.length <= 2 && players.lastIndexOf("human") === 0;
  byId("app").innerHTML = String.raw({ raw: markups[markup] }, ...words[wording]);
  seatPlayers(seats);
  placeRival(rivals.at(-1));
  if (!isDuelOrSolo) signPlan(seats[0]);
  for (const pick of document.querySelectorAll(".pick")) {
    pick.setAttribute("aria-pressed", pick.dataset.level === (players[1] ?? ""));
  }
  if (!(isDuelOrSolo && messages.modes[mode].isOpenTable)) stopChoosing();
  nameMode(messages.modes[mode]);
  byId("hint").hidden = root.dataset.hints === "off";
}

/** Take the choice of rivals away. */
export function stopChoosing() {
  byId("rivals").replaceChildren();
  byId("board").classList.remove("choosing");
}

/** Words for the first player, behind their name unless that is "You". */
export function addressed({ players }, text) {
  const [{ name }] = seatsOf(players);
  return name === messages.you ? text : worded(messages.addressed, { name, text });
}

/** As `player_names` and `initials` in game/ui/text. Nobody has a name yet. */
function seatsOf(players) {
  return players.map((kind, place) => {
    const number = place + 1;
    const isOnly = players.indexOf(kind) === players.lastIndexOf(kind);
    const rival = messages.rivals[kind];
    if (rival) {
      const initials = isOnly ? "" : number;
      return { place, rival, tint: kind, initials, name: `${rival.name} ${initials}`.trim() };
    }
    const name = isOnly ? messages.you : worded(messages.player, { number });
    return { place, tint: place, name, initials: isOnly ? name : name[0] + number };
  });
}

function seatPlayers(seats) {
  const modelSeats = seatsOf(release.known.first.players);
  byId("board").dataset.players = seats.length;
  if (seats[0].name !== messages.you) byId("status").textContent = worded(messages.turnOf, seats[0]);
  for (const row of document.querySelectorAll(".chips, #card tr:not(.plan)")) {
    const models = row.querySelectorAll(":scope > :is(.chip, .seat)");
    for (const seat of seats) {
      const model = seat.rival ? 1 : 0;
      const copy = row.appendChild(models[model].cloneNode(true));
      if (seat.place) leaveWaiting(copy);
      for (const part of [copy, ...copy.querySelectorAll("*")]) {
        if (part.dataset.seat) part.dataset.seat = seat.place;
        if (part.matches(".badge")) paintBadge(part, seat);
        if (part.matches(".who b, th > .unseen")) part.textContent = seat.name;
        if (part.matches(".cell")) nameOwner(part, modelSeats[model], seats.length > 1 && seat);
      }
      if (copy.matches(".chip")) finishChip(copy, seat, seats.length);
    }
    models.forEach((model) => model.remove());
  }
}

function leaveWaiting(copy) {
  copy.classList.remove("mover");
  if (copy.matches(".seat")) copy.classList.add("far");
  else copy.querySelector(".to-play")?.remove();
}

function paintBadge(badge, seat) {
  badge.dataset.tint = seat.tint;
  badge.lastChild.textContent = seat.initials;
  paintFace(badge, seat);
}

function paintFace(around, { tint }) {
  around.querySelector("use")?.setAttribute("href", `#i-${tint}`);
}

function nameOwner(cell, before, seat) {
  const box = cell.getAttribute("aria-label").slice(`${before.name}, `.length);
  cell.setAttribute("aria-label", seat ? `${seat.name}, ${box}` : box);
}

function finishChip(chip, { rival, name, initials }, count) {
  chip.querySelector(".who").classList.toggle("unseen", name === initials);
  if (rival) chip.querySelector(".who small").textContent = rival.level;
  if (count <= 2) return;
  const button = make("button", { className: chip.className, type: "button", title: name });
  button.setAttribute("aria-pressed", chip.matches(".mover"));
  button.append(...chip.childNodes);
  chip.replaceWith(button);
}

function placeRival(seat) {
  const place = byId("rival");
  if (!seat) return place.replaceChildren();
  paintFace(place, seat);
  place.querySelector("b").textContent = seat.name;
  place.querySelector("span").textContent = seat.rival.about;
}

function signPlan({ name }) {
  const badge = document.querySelector(".badge").cloneNode(true);
  const owner = make("span", { className: "unseen", textContent: `${name}: ` });
  document.querySelector(".plan td").prepend(badge, owner);
}

function nameMode({ name, standing, welcome }) {
  if (welcome) byId("status").prepend(`${welcome} `);
  byId("mode").textContent = name;
  byId("standing").textContent = standing;
  byId("board").classList.toggle("unranked", Boolean(standing));
}
