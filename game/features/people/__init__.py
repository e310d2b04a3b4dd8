"""The people who play here, and their seats."""
