title: Each player may activate it in their own turn only
mana: enough
players:
  A: {battlefield: [Volrath's Dungeon]}
  B: {}
steps:
  - expect: [{can: {activate: Volrath's Dungeon, ability: Pay, by: A}}, {cannot: {activate: Volrath's Dungeon, ability: Pay, by: B}}]
  - {at: turn 2}
  - expect: [{cannot: {activate: Volrath's Dungeon, ability: Pay, by: A}}, {can: {activate: Volrath's Dungeon, ability: Pay, by: B}}]
