format: 1
name: Sunny or Cloudy
credit: "Tom Mitchell, Machine Learning (1997), chapter 2"
columns:
  - {name: Sky, values: [Sunny, Cloudy, Rainy]}
  - {name: AirTemp, values: [Warm, Cold]}
  - {name: Humidity, values: [Normal, High]}
  - {name: Wind, values: [Strong, Light]}
  - {name: Water, values: [Warm, Cool]}
  - {name: Forecast, values: [Same, Change]}
  - {name: EnjoySport, values: [Yes, No]}
target: EnjoySport
rows: |
  Sunny, Warm, Normal, Strong, Cool, Change, Yes
  Cloudy, Warm, Normal, Strong, Cool, Change, Yes
  Rainy, Warm, Normal, Strong, Cool, Change, No
