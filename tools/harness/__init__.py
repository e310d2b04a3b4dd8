"""What tests and benchmarks share: browsers, hosts, and games between computer players."""
