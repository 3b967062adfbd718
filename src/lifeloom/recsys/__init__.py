"""ContextSim: simulated users for recommenders."""
