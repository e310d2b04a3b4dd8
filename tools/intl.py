"""Unicode's rules for text outside a browser, from the same `Intl` in Node."""

import atexit
import json
import subprocess
from functools import cached_property
from threading import Lock
from typing import Any

_ANSWERING = """
const segmenter = new Intl.Segmenter();
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { text, lang } = JSON.parse(line);
  const characters = () => Array.from(segmenter.segment(text), (piece) => piece.segment);
  console.log(JSON.stringify(lang ? text.toLocaleUpperCase(lang) : characters()));
});
"""


class NodeIntl:
    """The `Intl` of game.model.names, for a reader whose own language is English."""

    def __init__(self) -> None:
        self._asking = Lock()

    def characters(self, text: str) -> list[str]:
        return list(self._ask(text=text))

    def capitals(self, text: str, lang: str) -> str:
        return str(self._ask(text=text, lang=lang or "en"))

    @cached_property
    def _node(self) -> "subprocess.Popen[bytes]":
        command = ["node", "--input-type=commonjs", "-e", _ANSWERING]
        node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        atexit.register(node.communicate)
        return node

    def _ask(self, **question: str) -> Any:
        with self._asking:
            assert self._node.stdin
            assert self._node.stdout
            self._node.stdin.write(json.dumps(question).encode() + b"\n")
            return json.loads(self._node.stdout.readline())
