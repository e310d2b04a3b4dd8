"""The exact solver, and the writers of the data in assets/tables. Never shipped."""
