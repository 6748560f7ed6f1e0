title: For Mirrodin! and job select each bring a bearer
players:
  A: {battlefield: [4 Mountain, 2 Plains], hand: [Barbed Batterfist, White Mage's Staff]}
  B: {}
steps:
  - cast: Barbed Batterfist
  - cast: White Mage's Staff
  - resolve: all
  - expect: [{card: Rebel, pt: 3/1}, {card: Hero, pt: 2/2, is: Cleric}]
