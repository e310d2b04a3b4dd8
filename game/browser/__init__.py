"""All that touches the browser, behind the protocols of game.ui and game.storage."""
