// Put into the page by dev.py, which defines `seen`. A reload resumes the game on the board.

const EVERY_MS = 250;

function restyle(stamp) {
  for (const link of document.querySelectorAll("link[rel=stylesheet]")) {
    link.href = `${new URL(link.href).pathname}?${stamp}`;
  }
}

for (;;) {
  await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
  const now = await fetch("stamps").then((response) => response.json(), () => seen);
  if (now.code !== seen.code) location.reload();
  else if (now.styles !== seen.styles) restyle(now.styles);
  seen = now;
}
