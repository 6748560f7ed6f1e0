title: With deathtouch, one damage is lethal and the rest tramples over
players:
  A:
    battlefield: [Colossal Dreadmaw, {card: Basilisk Collar, attachedTo: Colossal Dreadmaw}]
  B:
    battlefield: [Giant Spider]
steps:
  - attack: Colossal Dreadmaw
  - block: [{card: Giant Spider, attacker: Colossal Dreadmaw}]
  - at: main2
  - expect:
      - {card: Giant Spider, zone: graveyard}
      - {player: B, life: 15}
      - {player: A, life: 26}
