"""The families over affairs. Each task is a small query over entries, which Python and SQL evaluate apart."""
