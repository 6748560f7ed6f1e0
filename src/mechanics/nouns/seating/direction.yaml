title: Pramikon lets each player attack only their own neighbour on the chosen side
format: free-for-all
players:
  A: {battlefield: [{card: "Pramikon, Sky Rampart", chose: [right]}, Hill Giant]}
  B: {battlefield: [Craw Wurm, Jace Beleren]}
  C: {}
steps:
  - expect:
      - {can: {attack: [{card: Hill Giant, defender: C}]}}
      - {cannot: {attack: [{card: Hill Giant, defender: B}]}}
      - {cannot: {attack: [{card: Hill Giant, defender: Jace Beleren}]}}
  - at: turn 2 main1
  - expect:
      - {can: {attack: [{card: Craw Wurm, defender: A}]}}
      - {cannot: {attack: [{card: Craw Wurm, defender: C}]}}
