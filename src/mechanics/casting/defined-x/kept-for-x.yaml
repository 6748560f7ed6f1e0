title: "Mana that is kept for costs with X pays an X that a target defines"
players:
  A: {battlefield: [Relentless Dead, Rosheen Meanderer], graveyard: [Walking Corpse], choices: [yes]}
  B: {}
steps:
  - activate: Rosheen Meanderer
  - {effect: "Destroy target creature.", targets: [Relentless Dead]}
  - resolve: all
  - expect: [{card: Walking Corpse}]
