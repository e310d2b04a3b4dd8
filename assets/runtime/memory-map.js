// Takes the place of PyScript's IndexedDB package cache. The game installs no packages, and
// PyScript would wait for ever in a frame where IndexedDB is denied.

export default class extends Map {
  constructor() {
    super();
  }
  sync() {}
  close() {}
}
