title: The player "it's attacking" is the one that the triggering creature attacks
players:
  A: {battlefield: [Hellrider, Grizzly Bears]}
  B: {}
steps:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: [{player: B, life: 19}]
