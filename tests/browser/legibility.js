// The faults of all text that can be seen under `selector`: too small, broken in a word, or cut.
(selector) => {
  const faults = new Set();
  const texts = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
  const range = new Range();
  const unseen = new Map([[document.body, false]]);
  const isUnseen = (node) => {
    if (!unseen.has(node)) {
      const { clipPath, opacity } = getComputedStyle(node);
      unseen.set(node, clipPath.startsWith("inset(50%") || opacity === "0" || isUnseen(node.parentElement));
    }
    return unseen.get(node);
  };
  for (let text; (text = texts.nextNode()); ) {
    const parent = text.parentElement;
    if (!parent.checkVisibility({ visibilityProperty: true }) || isUnseen(parent)) continue;
    if (parent.closest("textarea, select, .licence, .moves")) continue;
    const { fontSize, fontFamily } = getComputedStyle(parent);
    const frame = parent.closest("th, td, button, .chip, .badge, #status, #rival, .ranking, .panel, .notice, .story, #dialog-body");
    for (const { 0: word, index } of text.data.matchAll(/[^\s\u00ad-]+/g)) {
      if (parseFloat(fontSize) < 12) faults.add(`"${word}" is ${fontSize}`);
      if (!fontFamily.startsWith("Nunito")) faults.add(`"${word}" is in ${fontFamily}`);
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 1);
      const isAfterHyphen = text.data[index - 1] === "\u00ad";
      if (new Set(lines.map(({ top }) => Math.round(top))).size > 1 + isAfterHyphen) {
        faults.add(`"${word}" is broken`);
      }
      if (!frame || !lines.length) continue;
      const [line, around] = [lines.at(-1), frame.getBoundingClientRect()];
      // A name that has no room in its chip gives way to initials.
      const name = parent.closest(".name")?.getBoundingClientRect();
      if (name && line.top > name.bottom - 6) continue;
      const leading = (line.height - parseFloat(fontSize)) / 2;
      const sticksOut = Math.max(around.left - line.left, line.right - around.right);
      const hangs = Math.max(around.top - line.top, line.bottom - around.bottom) - leading;
      const scrolls = frame.matches(".story, #dialog-body");
      if (sticksOut > 1 || (hangs > 1.5 && !scrolls)) faults.add(`"${word}" is cut`);
    }
  }
  return [...faults];
};
