"""Versioned benchmarks for assistants that must know a person over years."""
