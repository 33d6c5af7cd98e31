"""Weather reports from NWS and Open-Meteo forecasts, with fact-checked prose."""
