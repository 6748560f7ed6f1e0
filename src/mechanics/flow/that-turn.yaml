title: "What lasts until the end of \"that turn\" begins as the delayed ability resolves"
mana: enough
players:
  A: {battlefield: [Giant Slug], choices: [Island]}
  B: {battlefield: [Island, Grizzly Bears]}
steps:
  - {activate: Giant Slug}
  - resolve: all
  - expect: [{card: Giant Slug, lacks: landwalk}]
  - {at: turn 3, attack: [Giant Slug]}
  - expect: [{cannot: {block: [{card: Grizzly Bears, attacker: Giant Slug}]}}]
  - {at: turn 4}
  - expect: [{card: Giant Slug, lacks: landwalk}]
