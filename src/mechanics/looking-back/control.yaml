title: Shaile counts a creature that has since changed control
mana: enough
players:
  A: {battlefield: ["Shaile, Dean of Radiance"], hand: [Grizzly Bears]}
steps:
  - cast: Grizzly Bears
  - {effect: Gain control of target creature., by: B, targets: [Grizzly Bears]}
  - activate: Shaile, Dean of Radiance
  - resolve: all
  - expect: [{card: Grizzly Bears, pt: 3/3}, {card: "Shaile, Dean of Radiance", pt: 1/1}]
