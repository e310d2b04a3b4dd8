# The browser's global names that the game uses. What they hold is the browser's affair.
from typing import Any

Array: Any
AudioContext: Any
Blob: Any
Date: Any
IDBKeyRange: Any
Intl: Any
JSON: Any
Object: Any
URL: Any
addEventListener: Any
console: Any
document: Any
history: Any
indexedDB: Any
innerWidth: int
localStorage: Any
location: Any
matchMedia: Any
navigator: Any
parent: Any
performance: Any
print: Any
requestAnimationFrame: Any
window: Any
yahtzee: Any
