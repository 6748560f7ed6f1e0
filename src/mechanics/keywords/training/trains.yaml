title: "Savior of Ollenbock trains only by its own ability"
mana: enough
players:
  A: {battlefield: [Savior of Ollenbock, Serra Angel]}
  B: {}
steps:
  - effect: "Put a +1/+1 counter on each creature."
  - attack: [Savior of Ollenbock, Serra Angel]
  - resolve: all
  - expect: [{triggered: Savior of Ollenbock, count: 2}]
