import { expect, it } from "vitest";
import { cardList } from "../cards/names.ts";
import { starterCards } from "../cards/starter.ts";
import { type DuelScene, DuelTable } from "./duel.ts";
import type { Move, Pace } from "./moves.ts";

const cards = cardList(starterCards);
const SET_UP = { decks: ["20 Mountain\n20 Shock", "20 Plains\n20 Savannah Lions"], seed: 1, blanks: false } as const;

/** Keeps, plays a land when it can, and otherwise passes. Returns each scene until turn 5. */
function passing(pace: Pace) {
  const table = new DuelTable();
  const moves: Move[] = [];
  const scenes: DuelScene[] = [];
  for (let scene = table.sceneOf({ ...SET_UP, moves }, cards); scene.question && scene.view.turn < 5; ) {
    const { question } = scene;
    const land = question.kind === "priority" && question.actions.find(({ answer }) => answer.kind === "play");
    scenes.push(scene);
    moves.push(land ? { answer: land.answer, pace: "usual" } : { answer: question.assumed, pace });
    scene = table.sceneOf({ ...SET_UP, moves }, cards);
  }
  const stops = scenes
    .filter(({ question }) => question?.kind === "priority")
    .map(({ view }) => (view.stack.length > 0 ? "spell" : `${view.active === 0 ? "own" : "bot's"} ${view.step}`));
  return { table, moves, scenes, stops: new Set(stops) };
}

it("waits at the usual moments, or at every one", () => {
  const usual = ["own main1", "own main2", "spell", "bot's attackers", "bot's blockers", "bot's end"];
  expect(passing("usual").stops).toEqual(new Set(usual));
  expect(passing("nextTurn").stops).not.toContain("own main2");
  expect(passing("nextTurn").stops).toContain("spell");
  expect(passing("always").stops).toContain("own upkeep");
});

it("gives the same scene after an undo and from the moves alone, and hides the bot's hand", () => {
  const { table, moves, scenes } = passing("usual");
  const earlier = { ...SET_UP, moves: moves.slice(0, 4) };
  expect(table.sceneOf(earlier, cards)).toEqual(scenes[4]);
  expect(new DuelTable().sceneOf(earlier, cards)).toEqual(scenes[4]);
  expect(scenes.flatMap(({ view }) => view.players[1]?.hand)).toEqual([]);
});

it("says why a card can't be used", () => {
  const { table, moves, scenes } = passing("usual");
  const shock = scenes[1]?.view.players[0]?.hand.find(({ name }) => name === "Shock");
  const [obstacle] = table.obstacles({ ...SET_UP, moves: moves.slice(0, 1) }, shock?.id ?? -1, cards);
  expect(obstacle).toMatchObject({ label: "Cast Shock", text: expect.stringContaining("can't pay {R}") });
});

it("tells how many moves of a kept game are legal", () => {
  const { table, moves } = passing("usual");
  expect(table.legalMoves({ ...SET_UP, moves }, cards)).toBe(moves.length);
  expect(table.legalMoves({ ...SET_UP, moves: moves.toSpliced(3, 1, { answer: 99, pace: "usual" }) }, cards)).toBe(3);
});
