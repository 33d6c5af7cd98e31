# Replaces the built-in weather-light. It names no base_profile, because it would then
# keep that profile's backend identity and capacity.
id: weather-light
endpoint: http://127.0.0.1:8080/v1
model: local
temperature: 0.2
max_tokens: 400
timeout_seconds: 300
