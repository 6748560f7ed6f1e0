title: A reconfigured Equipment is no creature until it is unattached
players:
  A: {battlefield: [Rabbit Battery, Grizzly Bears, 2 Mountain]}
  B: {}
steps:
  - {activate: Rabbit Battery, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{card: Rabbit Battery, isNot: [creature, Rabbit]}, {card: Grizzly Bears, pt: 3/3}]
  - {activate: Rabbit Battery, ability: unattach}
  - resolve: all
  - expect: [{card: Rabbit Battery, is: creature}]
