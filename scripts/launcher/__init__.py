"""What `scripts/run`, `test` and `lint` do, on every system. It uses the standard library only."""
