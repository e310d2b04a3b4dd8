// The loader: finishes the first paint, starts Python and offers it `window.yahtzee`.

import { listen, replayWaitingTap, stopListening } from "./early-input.js";
import { currentRoll, restoreRoll } from "./early-roll.js";
import { download } from "./files.js";
import { keepOffline } from "./offline.js";
import { clearFailure, Failure, showFailure } from "./panel.js";
import { startPython } from "./python.js";
import { release, root } from "./release.js";
import { dropSnapshot } from "./snapshot.js";
import { onDisk, prefix } from "./store.js";

// From the last byte to Python's first answer. A slow phone needs a few seconds.
const START_LIMIT_MS = 45_000;

let runtime;
let startTimer;
let started = false;

globalThis.yahtzee = {
  /** What this site's storage keys and database names begin with. */
  prefix,
  /** The language of the first paint. */
  lang: root.lang,
  oneFile: release.oneFile,
  /** The address to share and embed, or "" if there is none. */
  home: onDisk ? release.home : new URL(release.oneFile ? location.pathname : ".", location).href,

  /** Stop the loader's input handling. Returns the early roll as JSON, or "". */
  takeOver() {
    stopListening();
    return currentRoll() ? JSON.stringify(currentRoll()) : "";
  },

  /** Python answers input from now on. */
  ready() {
    started = true;
    clearTimeout(startTimer);
    clearFailure();
    root.dataset.state = "ready";
    // Not from inside Python's own call: its start-up may have more to do.
    queueMicrotask(replayWaitingTap);
    keepOffline();
  },

  /** The bytes of a file under assets/. After a rejection, another call tries again. */
  file: (name) => download(name),

  /** See assets/runtime/dom.js. */
  morph: (element, html) => runtime.morph(element, html),
  controls: () => runtime.controls(),
};

function finishFirstPaint() {
  const translated = document.querySelector(`template[data-board-in="${root.lang}"]`);
  if (translated) document.getElementById("app").replaceChildren(translated.content);
  restoreRoll();
  root.removeAttribute("data-unfinished");
}

function onError(error) {
  // Once it runs, Python reports its own errors, unless the interpreter itself is lost.
  if (started && !error?.pyodide_fatal_error) return;
  dropSnapshot();
  showFailure(error);
}

/** The one-file game has no licenses.txt beside it, so its link gets the packed copy. */
async function offerPackedNotices(event) {
  if (!event.target.closest('a[href="licenses.txt"]')) return;
  event.preventDefault();
  const href = URL.createObjectURL(new Blob([await download("licenses.txt")]));
  Object.assign(document.createElement("a"), { href, download: "licenses.txt" }).click();
}

async function load() {
  finishFirstPaint();
  if (onDisk && !release.oneFile) throw new Failure("disk", "python3 build.py serve");
  if (release.oneFile) document.addEventListener("click", offerPackedNotices);
  listen();
  addEventListener("error", ({ error }) => error && onError(error));
  addEventListener("unhandledrejection", ({ reason }) => onError(reason));
  const catalogue = `locales/${root.lang}.mo`;
  // Only a head start: Python asks for it too, and deals with a failure.
  if (catalogue in release.files) download(catalogue).catch(() => {});
  runtime = await startPython(onError);
  startTimer = setTimeout(onError, START_LIMIT_MS, new Error("Python did not start in time"));
}

load().catch(showFailure);
