from collections.abc import Callable
from typing import Any

class JsException(Exception):
    name: str

def create_once_callable(obj: Callable[..., object], /) -> Any: ...
