// What Python finds as `window.yahtzee` when the game runs from its sources. A release has main.js.

import { controls, morph } from "../runtime/dom.js";
import { flyPoints, slideDice } from "../runtime/moves.js";
import { qrCode } from "../runtime/qr.js";
import { finishMotion, isMotionWanted, throwDice } from "./board/throw.js";
import { isSandboxed } from "./embedding.js";
import { place } from "./place.js";
import { isPreview, prefix } from "./store.js";
import { useTypeface } from "./typeface.js";

const root = document.documentElement;
root.dataset.state = "loading";
document.getElementById("app").replaceChildren();
useTypeface("url(node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2)");

globalThis.yahtzee = {
  prefix,
  lang: "",
  look: "",
  oneFile: false,
  home: new URL(".", location).href,
  isPreview,
  isSandboxed,
  place,
  chosenAddress: "",
  takeOver: () => "",
  ready: () => (root.dataset.state = "ready"),
  async file(name) {
    const response = await fetch(`assets/${name}`);
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  },
  delivery: { offline: "", hasNewRelease: false },
  hasLateCode: () => true,
  async loadLateCode() {},
  keepExtras() {},
  lookForRelease() {},
  morph,
  controls,
  isMotionWanted,
  throwDice,
  finishMotion,
  slideDice,
  flyPoints,
  qrCode,
};
