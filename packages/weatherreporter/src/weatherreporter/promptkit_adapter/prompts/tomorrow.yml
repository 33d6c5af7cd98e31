id: weather.tomorrow
version: 2.1.0
default_profile: weather-balanced
inputs:
  - {name: data_package, required: true}
messages:
  - role: system
    content_file: system.md
  - role: user
    content: |-
      Data package:
      {{input "data_package"}}
      {{with .audience}}Choose what to stress for these readers: {{.}}
      {{end}}Write the report for tomorrow, as JSON. Call it by its weekday, never "today" or "tonight".
      headline: the main story, in at most 12 words.
      day: one to three sentences on the day.
      night: one to three sentences on the night that follows it.
output:
  format: json
  validation_mode: json_schema
  schema_path: day-and-night.json
  repair_attempts: 1
  checks: [weather-facts]
