import { expect, it } from "vitest";
import { Dice } from "../game/dice.ts";
import { PASS } from "../game/questions.ts";
import { randomBot } from "./random.ts";

const LEGAL = [
  { kind: "cast", object: 20 },
  { kind: "play", object: 20, face: 0 },
  { kind: "activate", object: 21, index: 0 },
  { kind: "activate", object: 21, index: 1 },
  PASS,
];
const ILLEGAL = [19, 21, 22].map((object) => ({ kind: "cast", object }));

function proposals(candidates, count) {
  const sight = { dice: new Dice(1), timesActivated: () => 0 };
  return Array.from({ length: count }, () => randomBot.propose(sight, candidates, (action) => LEGAL.includes(action)));
}

it("proposes each legal action as often as any other", () => {
  const taken = proposals([...ILLEGAL, ...LEGAL], 20_000);
  // 4,000 are expected of each, with a standard deviation of 57.
  for (const action of LEGAL) expect(Math.abs(taken.filter((each) => each === action).length - 4000)).toBeLessThan(200);
});

it("proposes the same whichever illegal actions are among the candidates", () => {
  expect(proposals([...ILLEGAL, ...LEGAL], 200)).toEqual(proposals(LEGAL, 200));
});
