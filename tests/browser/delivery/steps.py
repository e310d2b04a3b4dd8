"""Steps that the delivery tests share. The scripts run alike in every engine."""

from playwright.sync_api import expect

WAIT = """
  const until = async (test) => {
    while (!(await test())) await new Promise((resolve) => setTimeout(resolve, 10));
  };
  const root = document.documentElement;
"""
# Clicks as a pointer does. `click()` is slower: the game lays out the page to find its position.
TAP = """
  const tap = (selector) => document.querySelector(selector)
    .dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
"""

# Gives "ready", or the reason why not.
STARTED = f"""async () => {{ {WAIT}
  await until(() => ["ready", "error"].includes(root.dataset.state));
  return document.getElementById("failure").textContent || root.dataset.state;
}}"""

# Plays this many turns, or to the end, at pace=instant. Gives each seat's total.
PLAY = f"""async (turns = 99) => {{ {WAIT} {TAP}
  const settled = () => until(() => root.dataset.turn !== "busy");
  for (await settled(); turns-- && root.dataset.turn !== "over"; await settled()) {{
    tap("#roll");
    tap("[data-status=offered]");
  }}
  const totals = document.querySelectorAll("#app [data-total=grand]");
  return [...totals].map((total) => Number(total.dataset.points));
}}"""

# Resolves once a worker is in charge, and has a snapshot and all that a first visit keeps.
KEPT_OFFLINE = f"""async (snapshot = "snapshot") => {{ {WAIT}
  const {{ id, files }} = JSON.parse(document.getElementById("release").textContent);
  const options = {{ cacheName: yahtzee.prefix + id }};
  const wanted = Object.values(files).filter((file) => !file.extra).map((file) => file.path);
  for (const path of ["./", snapshot, ...wanted, files["tables/official.odds"].path]) {{
    await until(() => caches.match(path, options));
  }}
  await until(() => navigator.serviceWorker.controller);
  return true;
}}"""

# Resolves once the page's release has this many rule sets' win data.
KEPT = f"""async ([name, count]) => {{ {WAIT}
  const {{ id }} = JSON.parse(document.getElementById("release").textContent);
  const cache = await caches.open(yahtzee.prefix + id);
  const kept = async () => (await cache.keys()).filter(({{ url }}) => url.includes(name));
  await until(async () => (await kept()).length >= count);
}}"""


def run(page, script, argument=None):
    """Evaluate one of the scripts above, giving up if it hangs."""
    limited = f"""(argument) => Promise.race([
      ({script})(argument ?? undefined),
      new Promise((_, reject) => setTimeout(reject, 60000, new Error("The page hung"))),
    ])"""
    return page.evaluate(limited, argument)


def dice(page):
    """Each die's face and whether it is held, in screen order."""
    return page.eval_on_selector_all(
        "button[data-die]",
        "dice => dice.map(die => [die.dataset.face, die.getAttribute('aria-pressed') === 'true'])",
    )


def expect_failure(page, words):
    """The page has stopped loading and shows an alert with `words` in it. Returns the alert."""
    expect(page.locator("html")).to_have_attribute("data-state", "error")
    alert = page.locator("#failure[role=alert]")
    expect(alert).to_contain_text(words)
    expect(alert).to_be_visible()
    expect(page.locator("#loading")).to_be_hidden()
    return alert
