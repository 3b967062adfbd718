# `dagster dev` reads this when DAGSTER_HOME is not set.
telemetry:
  enabled: false
