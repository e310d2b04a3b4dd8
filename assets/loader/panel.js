// What the loader shows: a progress bar, or why the game can't start.

import { messages, root } from "./release.js";

const bar = document.getElementById("loading");
const panel = document.getElementById("failure");

/** An error whose `kind` names the message that explains it to the player. */
export class Failure extends Error {
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
  }
}

/** Move the bar to `fraction` of the way. */
export function showProgress(fraction) {
  bar.hidden = false;
  bar.setAttribute("aria-label", messages.loading);
  bar.value = fraction;
}

/** Explain `error`. The first is kept: those that follow are usually its consequences. */
export function showFailure(error) {
  if (root.dataset.state === "error") return;
  root.dataset.state = "error";
  const kind = error instanceof Failure ? error.kind : "crash";
  const add = (tag, properties) =>
    panel.appendChild(Object.assign(document.createElement(tag), properties));
  panel.hidden = false;
  panel.setAttribute("role", "alert");
  add("p", { textContent: messages[kind] });
  // A Python traceback ends with its cause.
  add("code", { textContent: String(error?.message ?? error).trim().split("\n").at(-1) });
  if (kind === "disk") {
    add("a", { textContent: messages.openOneFile, href: oneFileAddress() });
  } else if (kind === "download" || kind === "crash") {
    // A reload also mends a page left over from a release whose files are gone.
    add("button", { textContent: messages.retry, onclick: () => location.reload() });
  }
}

/** Take back a failure that Python outlived, such as a very slow start. */
export function clearFailure() {
  panel.hidden = true;
  panel.removeAttribute("role");
  panel.replaceChildren();
}

const oneFileAddress = () => `yahtzee.html${location.search}${location.hash}`;
