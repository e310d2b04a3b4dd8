"""The people at the table, and races with friends far away."""
