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
      The "headline" sums up the weather in a dozen words at most.
      {{if .has_day}}The "day" text describes the weather for what is left of today: any rain or snow, then the sky, the high and the wind, in one to three full sentences.{{else}}The day is over, so "day" is "".{{end}}
      The "night" text describes tonight's weather: any rain or snow, then the sky, the low and the wind, in one to three full sentences.
output:
  format: json
  validation_mode: json_schema
  schema_path: day-and-night.json
  repair_attempts: 1
  checks: [weather-facts]
