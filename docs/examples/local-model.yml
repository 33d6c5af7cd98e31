# Every report is written by a model on this machine; nothing goes to a hosted provider.
locations:
  - {name: Cedar Rapids, latitude: 41.978, longitude: -91.67}
profile: weather-light
promptkit:
  profile_file: local-profile.yml
