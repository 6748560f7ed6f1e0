title: With no attacker spoken of, the defending player is one that the controller chooses
players:
  A: {battlefield: [Swamp, Grizzly Bears], hand: [War Toll], choices: [C]}
  B: {}
  C: {}
cards:
  - {name: War Toll, mana_cost: "{B}", type_line: Instant, oracle_text: "Defending player loses 3 life."}
steps:
  - {at: begin-combat, cast: War Toll}
  - resolve: all
  - expect: [{player: B, life: 20}, {player: C, life: 17}]
