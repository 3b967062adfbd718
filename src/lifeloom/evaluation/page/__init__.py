"""The HTML page of `lifeloom compare`."""
