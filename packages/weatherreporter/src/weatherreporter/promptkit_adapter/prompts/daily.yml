id: weather.daily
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
      {{end}}Write the report for this day, as JSON. Call it by its weekday, never "today", "tonight" or "tomorrow".
      The "headline" sums up the weather in a dozen words at most.
      {{if .has_day}}The "day" text describes the day's weather: any rain or snow, then the sky, the high and the wind, in one to three full sentences.{{else}}The day is over, so "day" is "".{{end}}
      The "night" text describes the following night's weather: any rain or snow, then the sky, the low and the wind, in one to three full sentences.
output:
  format: json
  validation_mode: json_schema
  schema_path: day-and-night.json
  repair_attempts: 1
  checks: [weather-facts]
