title: The Masamune doubles an emblem's trigger, and not another creature's
mana: enough
players:
  A: {battlefield: [Hill Giant, {card: The Masamune, attachedTo: Hill Giant}, Blood Artist, Gray Ogre], emblems: ["Liliana, Defiant Necromancer"]}
  B: {}
steps:
  - {effect: "Destroy target creature.", targets: [Gray Ogre]}
  - expect: [{triggered: Blood Artist, count: 1}, {zone: stack, count: 3}]
