title: A detained creature can't block or use its abilities
players:
  A: {battlefield: [Hill Giant, 2 Plains], hand: [Azorius Arrester]}
  B: {battlefield: [Prodigal Pyromancer]}
steps:
  - cast: Azorius Arrester
  - attack: Hill Giant
  - {block: [{card: Prodigal Pyromancer, attacker: Hill Giant}], attempt: true}
  - {at: turn 2, expect: [{player: B, life: 17}, {cannot: {activate: Prodigal Pyromancer}}]}
  - {at: turn 3, expect: [{can: {activate: Prodigal Pyromancer}}]}
