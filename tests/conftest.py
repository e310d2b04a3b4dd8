"""Settings for the whole suite."""

from hypothesis import settings

from game.model import names
from tools.intl import NodeIntl

names.use(NodeIntl())

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")
