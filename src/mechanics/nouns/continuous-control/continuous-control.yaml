title: An ability that asks for continuous control waits a turn
mana: enough
players:
  A: {hand: [Rocket Launcher]}
steps:
  - {cast: Rocket Launcher}
  - resolve: all
  - expect: [{cannot: {activate: Rocket Launcher}}]
  - {at: turn 3}
  - expect: [{can: {activate: Rocket Launcher}}]
