"""Benchmarks. Each module has `measure()`, which yields the figures of one part of the product."""
