"""The Dagster graph and the shard runner."""
