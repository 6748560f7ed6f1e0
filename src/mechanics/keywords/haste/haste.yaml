title: A creature with snow islandwalk has islandwalk, and one with snow swampwalk does not
cards:
  - {name: Floe Bear, mana_cost: "{U}", type_line: Creature — Bear, oracle_text: Snow islandwalk, power: "1", toughness: "1"}
players:
  A: {battlefield: [Merfolk Assassin]}
  B: {battlefield: [Floe Bear, Legions of Lim-Dûl]}
steps:
  - expect: [{cannot: {activate: Merfolk Assassin, targets: [Legions of Lim-Dûl]}}]
  - {activate: Merfolk Assassin, targets: [Floe Bear]}
  - resolve: all
  - expect: [{card: Floe Bear, zone: graveyard}]
