title: Landwalk of the chosen type Swamp is no islandwalk
players:
  A: {battlefield: [Grizzly Bears, {card: Traveler's Cloak, attachedTo: Grizzly Bears, chose: [Swamp]}]}
  B: {battlefield: [Swamp, Hill Giant, Undertow]}
steps:
  - attack: [Grizzly Bears]
  - expect:
      - {card: Grizzly Bears, has: swampwalk, lacks: islandwalk}
      - {cannot: {block: [{card: Hill Giant, attacker: Grizzly Bears}]}}
