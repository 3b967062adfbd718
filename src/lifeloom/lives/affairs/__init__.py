"""Affairs: the dense part of a life. Each shape has a module, with its state and what can happen to it."""
