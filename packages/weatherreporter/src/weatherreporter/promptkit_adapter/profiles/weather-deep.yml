id: weather-deep
base_profile: claude-sonnet-latest
