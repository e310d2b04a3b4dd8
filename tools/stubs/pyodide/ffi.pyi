from collections.abc import Callable
from typing import Any

class JsException(Exception):
    name: str

def create_proxy(obj: Callable[..., object], /) -> Any: ...
def to_js(obj: object, /) -> Any: ...
