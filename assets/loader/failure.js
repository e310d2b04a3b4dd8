// Says why the game can't start.

import { DownloadError } from "./delivery/line.js";
import { messages, root } from "./release.js";

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 15_000;

const panel = document.getElementById("failure");
/** While the panel speaks of a broken line: what ends each waiting download's pause. */
let waiting = null;
let pauseMs = FIRST_PAUSE_MS;

addEventListener("online", goOn);

/** An error whose `kind` names the message that explains it to the player. */
export class Failure extends Error {
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
  }
}

/** Explain `error`. The first is kept: those that follow are usually its consequences. */
export function showFailure(error) {
  if (waiting) clearFailure();
  else if (root.dataset.state === "error") return;
  root.dataset.state = "error";
  const { kind, message } = asFailure(error);
  const add = (tag, properties) =>
    panel.appendChild(Object.assign(document.createElement(tag), properties));
  const options = location.search + location.hash;
  panel.hidden = false;
  panel.setAttribute("role", "alert");
  add("p", { textContent: messages[kind] });
  // A Python traceback ends with its cause.
  add("code", { textContent: message.trim().split("\n").at(-1) });
  if (kind === "disk") {
    add("a", { textContent: messages.openOneFile, href: `yahtzee.html${options}` });
  } else if (kind === "noSlash") {
    // Not by itself: some hosts take the slash off again.
    add("a", { textContent: messages.openWithSlash, href: `${location.pathname}/${options}` });
  } else if (kind === "download" || kind === "crash") {
    add("button", { textContent: messages.retry, onclick: retry });
  }
}

/** Say that the line is broken. Resolves when it is worth trying again. */
export function waitForLine(error) {
  if (root.dataset.state !== "error") {
    showFailure(error);
    waiting = [];
  }
  return new Promise((resolve) => {
    if (!waiting) return; // Something worse has happened.
    waiting.push(resolve);
    setTimeout(resolve, pauseMs);
    pauseMs = Math.min(1.5 * pauseMs, LONGEST_PAUSE_MS);
  });
}

/** More has arrived than ever before, so the line is back. */
export function lineIsBack() {
  if (!waiting) return;
  goOn();
  clearFailure();
  pauseMs = FIRST_PAUSE_MS;
  root.dataset.state = "loading";
}

function goOn() {
  waiting?.splice(0).forEach((resolve) => resolve());
}

function retry() {
  // A reload mends a page that is left over from a release whose files are gone.
  if (waiting) goOn();
  else location.reload();
}

/** Take back a failure that Python outlived, such as a very slow start. */
export function clearFailure() {
  waiting = null;
  panel.hidden = true;
  panel.removeAttribute("role");
  panel.replaceChildren();
}

function asFailure(error) {
  if (error instanceof Failure) return error;
  if (!(error instanceof DownloadError)) return new Failure("crash", error?.message ?? error);
  // At /dice, the page looks for its files under / and not under /dice/.
  const namesFolder = !/\/(index)?$|\.html?$/.test(location.pathname);
  if (namesFolder && error.wasAnswered) return new Failure("noSlash", `${location.pathname}/`);
  return new Failure("download", error.message);
}
