format: 1
name: XOR
credit: "Exclusive or: neither attribute gains anything alone"
columns:
  - {name: A, values: [0, 1]}
  - {name: B, values: [0, 1]}
  - {name: XOR, values: [1, 0]}
target: XOR
rows: |
  0, 0, 0
  0, 1, 1
  1, 0, 1
  1, 1, 0
