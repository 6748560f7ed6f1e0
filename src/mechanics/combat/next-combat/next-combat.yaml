title: The creature must attack in its controller's next combat, and in no later one
mana: enough
players:
  B: {battlefield: [Hill Giant]}
  A: {}
steps:
  - {effect: Target creature attacks during its controller's next combat phase if able., targets: [Hill Giant], by: A}
  - {at: turn 4 main2}
  - expect: [{player: A, life: 17}]
