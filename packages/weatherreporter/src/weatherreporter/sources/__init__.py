"""Where forecasts come from. Nothing is imported here, so that the sample loads no HTTP client."""
