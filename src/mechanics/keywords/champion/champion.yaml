title: A championed creature returns when its champion leaves
players:
  A: {battlefield: [5 Forest, Grizzly Bears], hand: [Changeling Titan], choices: [Grizzly Bears]}
  B: {battlefield: [Island], hand: [Unsummon]}
steps:
  - cast: Changeling Titan
  - resolve: all
  - expect: [{card: Grizzly Bears, zone: exile}]
  - {cast: Unsummon, targets: [Changeling Titan]}
  - resolve: all
  - expect: [{card: Grizzly Bears}]
