id: weather.today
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
      {{end}}Write the report for today, as JSON.
      headline: the main story, in at most 12 words.
      day: {{if .has_day}}one to three sentences on what is left of today.{{else}}the day is over, so give "".{{end}}
      night: one to three sentences on tonight.
output:
  format: json
  validation_mode: json_schema
  schema_path: day-and-night.json
  repair_attempts: 1
  checks: [weather-facts]
