title: A card of your own works from its text
cards:
  - name: Tollgate Owl
    mana_cost: "{1}{W}"
    type_line: Creature — Bird
    power: 1
    toughness: 2
    oracle_text: |-
      Flying
      Whenever an opponent casts a spell, if that player has more life than you, you gain 2 life.
players:
  A:
    life: 18
    battlefield: [Tollgate Owl]
  B:
    battlefield: [2 Forest, Grizzly Bears]
    hand: [2 Giant Growth]
steps:
  - repeat: 2
    steps:
      - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
  - expect: [{player: A, life: 20}, {card: Grizzly Bears, pt: 8/8}]
