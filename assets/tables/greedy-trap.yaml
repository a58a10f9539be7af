format: 1
name: Greedy trap
credit: "The lamp is lit when the two switches agree; Weather only seems to help"
columns:
  - {name: Upstairs, values: [Up, Down]}
  - {name: Downstairs, values: [Up, Down]}
  - {name: Weather, values: [Dry, Wet]}
  - {name: Lit, values: [Yes, No]}
target: Lit
rows: |
  Up, Up, Dry, Yes
  Up, Up, Dry, Yes
  Up, Down, Dry, No
  Up, Down, Wet, No
  Down, Up, Wet, No
  Down, Up, Wet, No
  Down, Down, Dry, Yes
  Down, Down, Wet, Yes
