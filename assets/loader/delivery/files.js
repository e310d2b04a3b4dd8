// Gets the release's files, from the site or from inside the one-file game.

import { release } from "../release.js";
import { prefix } from "../store.js";
import { DownloadError, fetchFile } from "./line.js";
import { Shelf } from "./shelf.js";

export const shelf = new Shelf(prefix, release);

/** Promises of bytes by file, until they are kept for offline use or are of no more use. */
export const downloads = new Map();

/** The release's entry for a name, such as "tables/official.values". */
export function fileNamed(name) {
  if (!release.files[name]) throw new DownloadError(`${name}: no such file`);
  return release.files[name];
}

/** As `fetchFile`, but only once however often it is asked, and afresh after a failure. */
export function download(file, onPart, onBreak) {
  if (!downloads.has(file)) {
    const bytes = release.oneFile ? fromPage(file, onPart) : fetchFile(file, onPart, onBreak);
    downloads.set(file, bytes);
    bytes.catch(() => downloads.delete(file));
  }
  return downloads.get(file);
}

/** Whether a service worker answers for this page. In a sandboxed frame, even asking fails. */
export function isServed() {
  try {
    return !release.oneFile && Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

export const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

async function fromPage(file, onPart) {
  // The files come last, so that the board need not wait for them.
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const text = document.getElementById(`file:${file.path}`).textContent;
  const bytes = await bytesOf(await fetch(`data:;base64,${text}`));
  onPart?.(bytes, 0);
  return bytes;
}
