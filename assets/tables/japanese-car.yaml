format: 1
name: Japanese economy car
credit: "Elaine Rich and Kevin Knight, Artificial Intelligence (1991)"
columns:
  - {name: Origin, values: [Japan, USA]}
  - {name: Maker, values: [Honda, Toyota, Chrysler]}
  - {name: Colour, values: [Blue, Green, Red, White]}
  - {name: Decade, values: [1970, 1980, 1990]}
  - {name: Type, values: [Economy, Sports]}
  - {name: Example, values: [Positive, Negative]}
target: Example
rows: |
  Japan, Honda, Blue, 1980, Economy, Positive
  Japan, Toyota, Green, 1970, Sports, Negative
  Japan, Toyota, Blue, 1990, Economy, Positive
  USA, Chrysler, Red, 1980, Economy, Negative
  Japan, Honda, White, 1980, Economy, Positive
