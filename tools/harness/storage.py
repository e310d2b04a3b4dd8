"""Giving a browser the storage that another release left in one."""

FILL_STORAGE = """async ({ local, database }) => {
  const prefix = `yahtzee:${new URL(".", location).pathname}:`;
  for (const [key, text] of Object.entries(local)) localStorage[prefix + key] = text;
  const opening = indexedDB.open(`${prefix}archive`, 1);
  opening.onupgradeneeded = () => {
    const entries = opening.result.createObjectStore("entries");
    for (const [key, text] of Object.entries(database)) entries.put(text, key);
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
}"""
"""A script for a page of the site in which the game does not run."""
