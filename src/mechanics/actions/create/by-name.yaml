title: Stangg's Twin gets copies of what is attached to Stangg, and all go at the end step
mana: enough
players:
  A: {battlefield: ["Stangg, Echo Warrior", {card: Bonesplitter, attachedTo: "Stangg, Echo Warrior"}]}
steps:
  - attack: ["Stangg, Echo Warrior"]
  - resolve: all
  - expect: [{card: Stangg Twin, pt: 5/4}]
  - at: end
  - resolve: all
  - expect: [{card: Stangg Twin, count: 0}, {card: Bonesplitter, count: 1}]
