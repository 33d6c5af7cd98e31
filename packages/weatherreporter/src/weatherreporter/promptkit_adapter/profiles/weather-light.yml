id: weather-light
base_profile: deepseek-4-flash
