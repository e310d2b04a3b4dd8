// The loader: finishes the first paint, starts Python and offers it `window.yahtzee`.

import { paintFirstBoard, playableTurn } from "./board/first-paint.js";
import { listen, stopListening } from "./board/input.js";
import { dropLateInput } from "./board/taps.js";
import { finishMotion, isMotionWanted, throwDice } from "./board/throw.js";
import { showProgress, stopWaiting } from "./board/waiting.js";
import { isServed } from "./delivery/files.js";
import { delivery, keepExtras, keepOffline, lookForRelease, useFile } from "./delivery/offline.js";
import { dropSnapshot, hasLateCode, loadLateCode, startPython } from "./delivery/python.js";
import { isSandboxed } from "./embedding.js";
import { clearFailure, Failure, lineIsBack, showFailure, waitForLine } from "./failure.js";
import { place } from "./place.js";
import { release, root } from "./release.js";
import { isPreview, onDisk, prefix } from "./store.js";
import { useTypeface } from "./typeface.js";

// From the last byte to Python's first answer. A slow phone needs a few seconds.
const START_LIMIT_MS = 45_000;
const TYPEFACE_WAIT_MS = 150;
/** The site's page was opened from disk, where it can fetch nothing. */
const isStranded = onDisk && !release.oneFile;

let turn;
let runtime;
let startTimer;
let started = false;
let mostReceived = 0;

globalThis.yahtzee = {
  /** What this site's storage keys and database names begin with. */
  prefix,
  /** The language of the first paint. */
  lang: root.lang,
  /** Changes with the board's markup and styles, which makes older cached boards unusable. */
  look: release.look,
  oneFile: release.oneFile,
  /** The address to share and embed, or "" if there is none. */
  home: onDisk ? release.home : new URL(release.oneFile ? location.pathname : ".", location).href,
  isPreview,
  isSandboxed,
  place,
  /** Where the visitor has gone while the page was loading. Python may have read the old address. */
  chosenAddress: "",

  /** Stop the loader's input handling. Returns the turn that it has begun as JSON, or "". */
  takeOver() {
    removeEventListener("popstate", onOtherAddress);
    stopListening();
    stopWaiting();
    finishMotion();
    return turn?.record ? JSON.stringify(turn.record) : "";
  },

  /** Python answers input from now on. */
  ready() {
    started = true;
    clearTimeout(startTimer);
    clearFailure();
    dropLateInput({ anotherBoard: !turn?.record });
    root.dataset.state = "ready";
    if (!isPreview) keepOffline();
  },

  /** The bytes of a file under assets/. After a rejection, another call tries again. */
  file: useFile,

  /** See delivery/python.js. */
  hasLateCode,
  loadLateCode,

  /** See delivery/offline.js. */
  delivery,
  keepExtras,
  lookForRelease,

  /** See board/throw.js and assets/runtime/moves.js. */
  isMotionWanted,
  throwDice,
  finishMotion,
  slideDice: (shifts) => runtime.slideDice(shifts),
  flyPoints: (text, seat, box) => runtime.flyPoints(text, seat, box),

  /** See assets/runtime/dom.js. */
  morph: (element, html) => runtime.morph(element, html),
  controls: () => runtime.controls(),

  /** See assets/runtime/qr.js. */
  qrCode: (text) => runtime.qrCode(text),
};

function onError(error) {
  // Once it runs, Python reports its own errors, unless the interpreter itself is lost.
  if (started && !error?.pyodide_fatal_error) return;
  dropSnapshot();
  showFailure(error);
}

function onProgress(received, total) {
  if (received > mostReceived) lineIsBack();
  mostReceived = Math.max(received, mostReceived);
  showProgress(received, total);
}

/** The preview is made anew for each option, so it starts no Python until someone plays in it. */
async function untilUsed() {
  root.dataset.idle = "";
  await new Promise((resolve) => {
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, resolve, { once: true });
  });
  delete root.dataset.idle;
}

function showBoard() {
  turn = paintFirstBoard();
  listen(turn, choose);
}

/** Answer a tap on a rival, or on the offer of lessons, by way of the address. */
function choose({ id, dataset: { level } }) {
  const { query, fragment, note } = place.current();
  const options = new URLSearchParams(query);
  options.set("players", level ? `human,${level}` : "human");
  if (id === "learn") place.replace(query, "#learn", note);
  else place.replace(`?${options}`.replaceAll("%2C", ","), fragment, note);
  onOtherAddress();
  document.querySelector(".pick[aria-pressed=true]")?.focus();
}

function onOtherAddress() {
  const { query, fragment } = place.current();
  yahtzee.chosenAddress = query + fragment;
  showBoard();
}

const unveil = () => root.removeAttribute("data-unfinished");

async function loadTypeface() {
  if (!isStranded) await useTypeface(await useFile("typeface.woff2"));
}

async function load() {
  addEventListener("error", ({ error }) => error && onError(error));
  addEventListener("unhandledrejection", ({ reason }) => onError(reason));
  if (isStranded) throw new Failure("disk", "python3 build.py serve");
  if (isPreview) await untilUsed();
  const catalogue = `locales/${root.lang}.mo`;
  // Only a head start: Python asks for it too, and deals with a failure.
  if (catalogue in release.files) useFile(catalogue).catch(() => {});
  const canWait = !(release.oneFile || isServed()) && Boolean(playableTurn());
  runtime = await startPython({ canWait, onProgress, onBreak: waitForLine, onError });
  lineIsBack();
  startTimer = setTimeout(onError, START_LIMIT_MS, new Error("Python did not start in time"));
}

// The downloads first, so that the line is at work while the board is laid out.
const typeface = loadTypeface().catch(() => {}); // The game is whole without it.
load().catch(showFailure);
showBoard();
addEventListener("popstate", onOtherAddress);
// Safari on iOS shows a button as pressed only if something listens for touches.
document.addEventListener("touchstart", () => {}, { passive: true });
if (isServed()) {
  // A typeface that is kept comes in a moment, so no other need flash by.
  typeface.then(unveil);
  setTimeout(unveil, TYPEFACE_WAIT_MS);
} else {
  unveil();
}
