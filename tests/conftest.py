"""Settings for the whole suite."""

import gc
import os

from hypothesis import settings

from game.model import names
from tools.intl import NodeIntl

names.use(NodeIntl())

# The workers have the cores already, and NumPy's threads would spin while waiting for one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# At the usual threshold, looking for cycles takes a twelfth of the time.
gc.set_threshold(50_000)

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")
