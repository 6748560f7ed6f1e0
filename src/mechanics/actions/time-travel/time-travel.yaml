title: Time travel adds or removes a time counter
players:
  A: {battlefield: [{card: Calciderm, counters: {time: 2}}, 2 Island], hand: ["Wibbly-wobbly, Timey-wimey"], choices: [Calciderm, add]}
  B: {}
steps:
  - cast: "Wibbly-wobbly, Timey-wimey"
  - resolve: all
  - expect: [{card: Calciderm, counters: {time: 3}}]
