title: Firebending's mana lasts through combat and no longer
players: {A: {battlefield: [Fire Sages]}, B: {}}
steps:
  - attack: Fire Sages
  - {at: end-combat, expect: [{player: A, mana: "{R}"}]}
  - {at: main2, expect: [{player: A, mana: ""}]}
