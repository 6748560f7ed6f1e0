title: A newt in a pond
id: newt
format: duel
start: turn 1 main1
seed: 3
cards:
  - {name: Still Pond, type_line: Land, oracle_text: "{T}: Add {U}."}
  - name: Pond Newt
    mana_cost: "{U}"
    type_line: Creature — Salamander
    oracle_text: When ~ enters, you may gain 1 life.
    power: 2
    toughness: 1
  - {name: Cold Splash, mana_cost: "{X}{U}", type_line: Instant, oracle_text: ~ deals X damage to any target.}
players:
  Ann:
    life: 10
    battlefield: [Still Pond, {card: Pond Newt, id: elder, counters: {+1/+1: 2}}]
    hand: [Pond Newt]
    choices: [no]
  Bob:
    battlefield: [2 Still Pond, Pond Newt]
    hand: [Cold Splash]
steps:
  - cast: Pond Newt
  - {cast: Cold Splash, x: 1, targets: [Ann], respond: true}
  - attack: [elder]
  - block: [{card: Bob's Pond Newt, attacker: elder}]
  - at: main2
  - expect:
      - {player: Ann, life: 9}
      - {card: elder, pt: 4/3, damage: 2}
      - {card: Pond Newt, zone: graveyard, player: Bob, count: 1}
