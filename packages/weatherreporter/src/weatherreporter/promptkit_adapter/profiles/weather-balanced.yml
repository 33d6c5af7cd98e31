id: weather-balanced
base_profile: gemini-flash-latest
