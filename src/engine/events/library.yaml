title: A token on top of an otherwise empty library is not drawn
players:
  A: {battlefield: [{card: Grizzly Bears, token: true}, Island], hand: [Tuck and Draw], library: []}
  B: {}
cards:
  - {name: Tuck and Draw, mana_cost: "{U}", type_line: Instant, oracle_text: "Put target creature on top of its owner's library. Draw a card."}
steps:
  - {cast: Tuck and Draw, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{player: A, lost: true}]
