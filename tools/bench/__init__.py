"""Benchmarks. Each module with a `main` prints its figures beside their targets."""
