// Runs before anything is painted, so that no wrong theme, language or board ever shows.

import { read } from "./store.js";

const root = document.documentElement;
const query = new URLSearchParams(location.search.replaceAll("&amp;", "&"));
const settings = read("settings");
const option = (name) => query.get(name)?.trim().toLowerCase();
const firstOf = (wishes, choices) => wishes.find((wish) => choices.includes(wish));
const baseLanguage = (tag) => String(tag).toLowerCase().split(/[-_]/)[0];
// By language, what to say if the rest of the page never comes.
const cutShort = JSON.parse(document.currentScript.dataset.cutShort);

const languages = [option("lang"), settings?.lang, ...navigator.languages, root.lang];
const lang = firstOf(languages.map(baseLanguage), Object.keys(cutShort));
const theme = firstOf([option("theme"), settings?.theme, "auto"], ["light", "dark", "auto"]);
const pace = firstOf([option("pace"), settings?.pace], ["normal", "fast", "instant"]);

// The browser may paint a half-read page, before main.js has put the board right.
root.toggleAttribute("data-unfinished", true);
root.lang = lang;
root.dataset.theme = theme;
root.dataset.state = "loading";
if (pace) root.dataset.pace = pace;
for (const name of ["dice", "felt", "text"]) if (settings?.[name]) root.dataset[name] = settings[name];
if (option("hints") === "off") root.dataset.hints = "off";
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

// The page may be cut anywhere after this script, so nothing that follows can be relied on.
addEventListener("DOMContentLoaded", () => {
  if (document.getElementById("end")) return;
  const panel = document.createElement("p");
  Object.assign(panel, { id: "failure", className: "loader-panel", textContent: cutShort[lang] });
  panel.setAttribute("role", "alert");
  document.body.replaceChildren(panel);
  root.dataset.state = "error";
});
