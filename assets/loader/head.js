// Runs before anything is painted, so that no wrong theme, language or board ever shows.

import { read, readText } from "./store.js";

const root = document.documentElement;
const query = new URLSearchParams(location.search);
const settings = read("settings");
const firstOf = (wishes, choices) => wishes.find((wish) => choices.includes(wish));
const baseLanguage = (tag) => String(tag).toLowerCase().split(/[-_]/)[0];

const languages = [query.get("lang"), settings?.lang, ...navigator.languages, root.lang];
const lang = firstOf(languages.map(baseLanguage), root.dataset.languages.split(" "));
const theme = firstOf([query.get("theme"), settings?.theme, "auto"], ["light", "dark", "auto"]);
const pace = firstOf([query.get("pace")], ["normal", "fast", "instant"]);
const otherGame =
  readText("last") !== null ||
  location.hash !== "" ||
  ["players", "rules", "seed"].some((option) => query.has(option));

// The browser may paint a half-read page, before main.js has put the board right.
root.toggleAttribute("data-unfinished", lang !== root.lang || readText("first-roll") !== null);
root.lang = lang;
root.dataset.theme = theme;
root.dataset.state = "loading";
if (pace) root.dataset.pace = pace;
if (otherGame) root.dataset.board = "pending";
if (theme !== "auto") {
  for (const colour of document.querySelectorAll("meta[name=theme-color]")) {
    colour.media = colour.media.includes(theme) ? "all" : "not all";
  }
}

// The page's own policy can't name the site's address, and in a sandboxed frame WebKit lets
// 'self' match nothing. So it allows any host, and this second policy narrows that to ours.
if (location.protocol.startsWith("http")) {
  const policy = document.createElement("meta");
  const origin = location.host.startsWith("[") ? "" : `${location.protocol}//${location.host}`;
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = `connect-src 'self' data: ${origin}`;
  document.head.append(policy);
}
