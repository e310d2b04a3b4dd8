// Runs before the page's own scripts, and takes its times inside the page.

const painted = (inFrame) =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      inFrame?.();
      // A message posted from a frame callback arrives once that frame has been drawn up.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    }),
  );

const when = (test) =>
  new Promise((resolve) => {
    const check = () => test() && (observer.disconnect(), resolve(performance.now()));
    const observer = new MutationObserver(check);
    observer.observe(document, { subtree: true, attributeFilter: ["data-state", "data-turn"] });
    check();
  });

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let wasmMemory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  const made = await instantiate(module, imports);
  wasmMemory ??= imports?.env?.memory ?? (made.instance ?? made).exports.memory;
  return made;
};

const longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });

/** The first of the times is until the next frame: see `Timing` in screens.py. */
async function watch(start, outcome) {
  let first;
  for (let shown; !shown; ) {
    if (performance.now() - start > 20_000) throw new Error(`There is no ${outcome}`);
    const now = await painted(() => (shown = document.querySelector(outcome)));
    first ??= now - start;
  }
  const time = performance.now() - start;
  await probes.rest();
  const lengths = longTasks.filter((task) => task.startTime + task.duration > start + 1);
  const longest = Math.max(0, ...lengths.map((task) => task.duration));
  return [first, time, longest, document.querySelectorAll("dialog[open] *").length];
}

globalThis.probes = {
  /** Resolves when the page has had nothing to do for a while. */
  async rest() {
    for (let quiet = 0; quiet < 12; ) {
      const start = performance.now();
      await pause(50);
      const room = await new Promise((resolve) => requestIdleCallback((idle) => resolve(idle.timeRemaining())));
      quiet = room > 8 && performance.now() - start < 75 ? quiet + 1 : 0;
    }
  },

  time(act, outcome) {
    return new Promise((resolve) =>
      setTimeout(() => {
        const start = performance.now();
        act();
        resolve(watch(start, outcome));
      }),
    );
  },

  /** As `time`, from the start of navigation. Only tasks after Python has answered count. */
  async afterStart(outcome) {
    await probes.ready;
    await pause(0);
    const start = performance.now();
    const [first, time, ...rest] = await watch(start, outcome);
    return [start + first, start + time, ...rest];
  },

  longestTask: () => Math.max(...longTasks.map((task) => task.duration)),

  press: (selector) => document.querySelector(selector).click(),

  /** Open a screen as its button would, wherever that is. */
  open(...args) {
    const button = document.createElement("button");
    Object.assign(button.dataset, { action: "OpenScreenAbout", args: JSON.stringify(args) });
    (document.querySelector("dialog[open]") ?? document.body).append(button);
    button.click();
    button.remove();
  },

  async playToLastBox() {
    document.querySelector("dialog[open] [data-action=CloseScreen]")?.click();
    for (;;) {
      await probes.turn();
      probes.press("#roll");
      if (document.querySelectorAll("[data-seat='0'][data-status=filled]").length === 12) break;
      probes.press("[data-status=offered]");
      await pause(0);
    }
    await probes.rest();
  },

  /** All the memory that Python has ever needed at once, rounded up: it is never given back. */
  wasmBytes: () => wasmMemory.buffer.byteLength,

  /** When Python first answers, in milliseconds from the start of navigation. */
  ready: when(() => ["ready", "error"].includes(document.documentElement?.dataset.state)).then(
    (time) => {
      if (document.documentElement.dataset.state === "ready") return time;
      throw new Error(document.getElementById("failure").textContent);
    },
  ),

  /** Press Roll in the first frame that can take it. Gives the time at which the dice show. */
  async firstRoll() {
    while (!globalThis.yahtzee) await painted();
    document.getElementById("roll").click();
    if (!document.querySelector("[data-die][data-face]")) throw new Error("No dice were rolled");
    return painted();
  },

  /** The milliseconds that a fixed sum takes: the median of five. */
  spin() {
    const times = Array.from({ length: 5 }, () => {
      const start = performance.now();
      for (let i = 0; i < 2e7; i++) probes.sum = (probes.sum * 31 + i) & 0xffff;
      return performance.now() - start;
    });
    return times.sort((a, b) => a - b)[2];
  },

  watchTap(outcome) {
    probes.tapped = new Promise((resolve) => {
      const measure = async ({ timeStamp }) => {
        let shown;
        while (!shown) await painted(() => (shown = document.querySelector(outcome)));
        resolve(performance.now() - timeStamp);
      };
      addEventListener("click", measure, { capture: true, once: true });
    });
  },

  /** Notes the time of each frame in which the next throw's dice are in the air. */
  watchThrow() {
    probes.frames = when(() => document.documentElement.dataset.turn === "busy").then(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      await frame();
      const flight = document.getAnimations().findLast(({ effect }) => effect.target.matches(".toss"));
      await flight.ready;
      const end = flight.startTime + flight.effect.getComputedTiming().endTime;
      const times = [];
      for (let time; (time = await frame()) < end; ) times.push(time);
      return { start: flight.startTime, end, times };
    });
  },

  /** Resolves when the service worker is in charge and the next start is prepared. */
  async cached() {
    await navigator.serviceWorker.ready;
    while (!(await caches.match("snapshot"))) await pause(100);
    const count = async () => (await (await caches.open((await caches.keys())[0])).keys()).length;
    for (let before; before !== (before = await count()); ) await pause(700);
  },

  /** Resolves when a person may act or the game is over, to the value of `data-turn`. */
  async turn() {
    await when(() => document.documentElement.dataset.turn !== "busy");
    return document.documentElement.dataset.turn;
  },
};
