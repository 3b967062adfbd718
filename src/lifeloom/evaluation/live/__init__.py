"""Simulated users talk to an assistant: LifeSim's two protocols, and LifeSide's pressure on privacy."""
