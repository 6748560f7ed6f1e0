import { describe, expect, it } from "vitest";
import { cardList } from "../cards/names.ts";
import { starterCards } from "../cards/starter.ts";
import { type DuelScene, DuelTable } from "./duel.ts";
import { fromFirstRelease, type Move, type Pace } from "./moves.ts";
import { positionKey } from "./position-key.ts";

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

describe("a kept game", () => {
  const { table, moves } = passing("usual");
  const kept = { ...SET_UP, moves, reached: positionKey(table.sceneOf({ ...SET_UP, moves }, cards).view) };
  const reopened = (changes) => new DuelTable().reopen({ ...kept, ...changes }, cards);

  it("opens without a word where it is the same game", () => {
    expect(reopened({})).toEqual({ duel: kept });
  });

  it("answers a question that is new, and drops an answer that is no longer asked for", () => {
    expect(reopened({ moves: moves.slice(1).toSpliced(3, 0, { answer: true, pace: "usual" }) })).toEqual({
      duel: kept,
    });
  });

  it("opens at the last move that fits", () => {
    const { duel, notice } = reopened({
      moves: moves.with(3, { answer: { kind: "cast", object: 999 }, pace: "usual" }),
    });
    expect([duel.moves.length, notice]).toEqual([3, expect.stringContaining("only the first 3")]);
  });

  it("says so if its moves fit other cards, or if that can't be known", () => {
    expect(reopened({ decks: ["20 Forest\n20 Giant Growth", SET_UP.decks[1]] }).notice).toMatch(/changed|corrected/);
    expect(reopened({ reached: "[]" }).notice).toMatch(/another position/);
    expect(reopened(fromFirstRelease(kept)).notice).toMatch(/may differ/);
  });
});
