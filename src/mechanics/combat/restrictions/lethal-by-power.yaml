title: "No damage is lethal already to a blocker whose power of 0 is what counts"
mana: enough
players:
  A: {battlefield: [Colossal Dreadmaw]}
  B: {battlefield: ["Zilortha, Strength Incarnate", Ornithopter]}
steps:
  - attack: [Colossal Dreadmaw]
  - block: [{card: Ornithopter, attacker: Colossal Dreadmaw}]
  - at: main2
  - expect: [{player: B, life: 14}, {card: Ornithopter}]
