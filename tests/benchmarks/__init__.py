"""The real bot against the floor, through the loopback server. `python -m tests.benchmarks --help` has the options."""
