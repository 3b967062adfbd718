"""The affairs stage: fills each history to its length with talk and records."""
