title: The Aura is destroyed in the creature's place, once
players:
  A: {battlefield: [Grizzly Bears, {card: Hyena Umbra, attachedTo: Grizzly Bears}]}
  B: {battlefield: [2 Mountain], hand: [2 Lightning Bolt]}
steps:
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, damage: 0}, {card: Hyena Umbra, zone: graveyard}]
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: graveyard}]
