title: Amplify counts only cards that share a creature type
players: {A: {battlefield: [7 Mountain], hand: [Kilnmouth Dragon, Shivan Dragon, Grizzly Bears], choices: [Shivan Dragon]}, B: {}}
steps:
  - cast: Kilnmouth Dragon
  - resolve: all
  - expect: [{card: Kilnmouth Dragon, pt: 8/8}]
