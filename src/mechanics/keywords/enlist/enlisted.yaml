title: Aradesh rewards only the attacker that enlisted
mana: enough
players:
  A: {battlefield: ["Aradesh, the Founder", Hill Giant, Grizzly Bears], choices: [yes]}
steps:
  - attack: ["Aradesh, the Founder", Grizzly Bears]
  - resolve: all
  - expect: [{card: "Aradesh, the Founder", has: double strike}, {card: Grizzly Bears, lacks: double strike}]
