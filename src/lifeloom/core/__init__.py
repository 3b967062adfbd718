"""Records, recipes, contracts, seeds and errors."""
