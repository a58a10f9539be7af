format: 1
name: PlayTennis
credit: "Ross Quinlan (1986), as given in Tom Mitchell, Machine Learning (1997)"
columns:
  - {name: Day, identifier: true}
  - {name: Outlook, values: [Sunny, Overcast, Rain]}
  - {name: Temperature, values: [Hot, Mild, Cool]}
  - {name: Humidity, values: [High, Normal]}
  - {name: Wind, values: [Weak, Strong]}
  - {name: PlayTennis, values: [Yes, No]}
target: PlayTennis
classify:
  D15: [Rain, Hot, High, Weak]
rows: |
  D1, Sunny, Hot, High, Weak, No
  D2, Sunny, Hot, High, Strong, No
  D3, Overcast, Hot, High, Weak, Yes
  D4, Rain, Mild, High, Weak, Yes
  D5, Rain, Cool, Normal, Weak, Yes
  D6, Rain, Cool, Normal, Strong, No
  D7, Overcast, Cool, Normal, Strong, Yes
  D8, Sunny, Mild, High, Weak, No
  D9, Sunny, Cool, Normal, Weak, Yes
  D10, Rain, Mild, Normal, Weak, Yes
  D11, Sunny, Mild, Normal, Strong, Yes
  D12, Overcast, Mild, High, Strong, Yes
  D13, Overcast, Hot, Normal, Weak, Yes
  D14, Rain, Mild, High, Strong, No
