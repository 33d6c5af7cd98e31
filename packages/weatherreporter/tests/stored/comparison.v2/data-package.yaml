place: Millbrook
alerts: none in effect
outlook:
  name: Next 12 hours
  covers: 7 am to 7 pm
  high: 75°F
  low: 61°F
  temperature by hour: 61°F at 7 am, 66°F at 10 am, 72°F at 1 pm, 73°F at 4 pm, 70°F at 6 pm
  sky: sunny
  precipitation: none expected
  wind: west 10 mph
  gusts: 15 mph
