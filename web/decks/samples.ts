/** Two lists of starter cards, so that the page works before anything is pasted or downloaded. */

export interface Sample {
  readonly name: string;
  readonly text: string;
}

export const SAMPLES: readonly Sample[] = [
  {
    name: "Red-green stompers",
    text: `4 Llanowar Elves
4 Prodigal Pyromancer
4 Tarmogoyf
4 Centaur Courser
2 Walking Ballista
4 Giant Spider
3 Colossal Dreadmaw
2 Scourge of the Throne
4 Lightning Bolt
4 Shock
2 Giant Growth
12 Forest
11 Mountain
`,
  },
  {
    name: "White-black knights",
    text: `4 Savannah Lions
4 Typhoid Rats
4 White Knight
4 Vampire Nighthawk
4 Serra Angel
2 Beza, the Bounding Spring
3 Swords to Plowshares
4 Doom Blade
3 Pacifism
2 Glorious Anthem
2 Basilisk Collar
13 Plains
11 Swamp
`,
  },
];
