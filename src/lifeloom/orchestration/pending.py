"""Stands in for a stage whose module is absent."""

from lifeloom.core.contracts import Tables, contracts
from lifeloom.core.materials import Materials


def no_rows(tables: Tables, materials: Materials) -> Tables:
    return {name: contract.frame([]) for name, contract in contracts().items()}
