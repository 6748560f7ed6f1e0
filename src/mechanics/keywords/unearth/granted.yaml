title: "A granted unearth costs the card's mana cost"
cards:
  - name: Probe
    mana_cost: "{1}"
    type_line: Creature — Hero
    power: 2
    toughness: 2
    oracle_text: "Each creature card in your graveyard has unearth. The unearth cost is equal to its mana cost."
players:
  A: {battlefield: [Probe, 3 Forest], graveyard: [Grizzly Bears, Hill Giant]}
  B: {}
steps:
  - expect: [{cannot: {activate: Hill Giant}}]
  - activate: Grizzly Bears
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: battlefield}]
