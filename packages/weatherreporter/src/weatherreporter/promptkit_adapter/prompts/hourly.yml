id: weather.hourly
version: 2.1.0
default_profile: weather-light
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
      {{end}}Write the report for the next 12 hours, as JSON.
      The "headline" sums up the weather in a dozen words at most.
      The "outlook" text describes the weather in time order: any rain or snow, the sky, the temperatures and the wind, in two to four full sentences.
output:
  format: json
  validation_mode: json_schema
  schema_path: outlook.json
  repair_attempts: 1
  checks: [weather-facts]
