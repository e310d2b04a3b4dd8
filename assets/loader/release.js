// What the build wrote into the page: this release's files and the loader's messages.

import { prefix } from "./store.js";

export const release = JSON.parse(document.getElementById("release").textContent);
export const cacheName = prefix + release.id;
export const root = document.documentElement;
export const messages = release.messages[root.lang];
