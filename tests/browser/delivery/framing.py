"""Another site's page, with the game in a frame."""

from contextlib import contextmanager

from tools.harness.host import Host

PAGE = """<!doctype html>
<link rel="icon" href="data:,">
<script>
  const heard = [];
  addEventListener("message", ({{ data }}) => heard.push(data));
</script>
<input id="own">
<script>own.focus()</script>
<div style="height: {above}px"></div>
{frame}
"""
SANDBOX = 'sandbox="allow-scripts"'


def frame_for(address, attributes=""):
    return f'<iframe src="{address}" width="320" height="480" {attributes}></iframe>'


@contextmanager
def outer_page(frame, above=0):
    """Serve a page that holds `frame`, on another origin than the game's. Yields its address."""
    page = PAGE.format(frame=frame, above=above)
    with Host({"index.html": page.encode()}).running() as address:
        yield address
