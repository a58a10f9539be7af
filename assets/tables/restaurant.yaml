format: 1
name: Restaurant
credit: "Stuart Russell and Peter Norvig, Artificial Intelligence: A Modern Approach; aima-data, CC BY 4.0"
columns:
  - {name: Example, identifier: true}
  - {name: Alternate, values: [Yes, No]}
  - {name: Bar, values: [Yes, No]}
  - {name: Fri/Sat, values: [Yes, No]}
  - {name: Hungry, values: [Yes, No]}
  - {name: Patrons, values: [None, Some, Full]}
  - {name: Price, values: [$, $$, $$$]}
  - {name: Raining, values: [Yes, No]}
  - {name: Reservation, values: [Yes, No]}
  - {name: Type, values: [French, Italian, Thai, Burger]}
  - {name: WaitEstimate, values: [0-10, 10-30, 30-60, '>60']}
  - {name: WillWait, values: [Yes, No]}
target: WillWait
rows: |
  X1, Yes, No, No, Yes, Some, $$$, No, Yes, French, 0-10, Yes
  X2, Yes, No, No, Yes, Full, $, No, No, Thai, 30-60, No
  X3, No, Yes, No, No, Some, $, No, No, Burger, 0-10, Yes
  X4, Yes, No, Yes, Yes, Full, $, No, No, Thai, 10-30, Yes
  X5, Yes, No, Yes, No, Full, $$$, No, Yes, French, >60, No
  X6, No, Yes, No, Yes, Some, $$, Yes, Yes, Italian, 0-10, Yes
  X7, No, Yes, No, No, None, $, Yes, No, Burger, 0-10, No
  X8, No, No, No, Yes, Some, $$, Yes, Yes, Thai, 0-10, Yes
  X9, No, Yes, Yes, No, Full, $, Yes, No, Burger, >60, No
  X10, Yes, Yes, Yes, Yes, Full, $$$, No, Yes, Italian, 10-30, No
  X11, No, No, No, No, None, $, No, No, Thai, 0-10, No
  X12, Yes, Yes, Yes, Yes, Full, $, No, No, Burger, 30-60, Yes
