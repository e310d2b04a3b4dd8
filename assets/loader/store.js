// This site's own corner of localStorage. Other projects may share the origin.

export const onDisk = location.protocol === "file:";
export const prefix = `yahtzee:${onDisk ? "file" : location.pathname.replace(/[^/]*$/, "")}:`;

/** The text kept under `key`, or null if there is none or storage is denied. */
export function readText(key) {
  try {
    return localStorage.getItem(prefix + key);
  } catch {
    return null;
  }
}

/** The JSON kept under `key`, or null. Reporting damaged data is left to Python. */
export function read(key) {
  try {
    return JSON.parse(readText(key));
  } catch {
    return null;
  }
}

/** Keep `value` if the browser allows. Python tells the player when it doesn't. */
export function write(key, value) {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {}
}
