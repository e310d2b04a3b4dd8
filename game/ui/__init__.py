"""The interface, without a browser: what it needs of one is in platform.py."""
