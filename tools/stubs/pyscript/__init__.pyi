# PyScript ships no types. What these hold is the browser's affair.
from typing import Any

document: Any
window: Any
