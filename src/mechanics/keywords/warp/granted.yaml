title: "A granted warp costs the card's mana cost"
cards:
  - name: Probe
    mana_cost: "{1}"
    type_line: Creature — Hero
    power: 2
    toughness: 2
    oracle_text: "Each creature card in your hand has warp. The warp cost is equal to its mana cost reduced by {2}."
players:
  A: {battlefield: [Probe, 2 Mountain], hand: [Hill Giant]}
  B: {}
steps:
  - {cast: Hill Giant, using: warp}
  - resolve: all
  - expect: [{card: Hill Giant, zone: battlefield}]
  - at: turn 2
  - expect: [{card: Hill Giant, zone: exile}]
