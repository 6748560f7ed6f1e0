import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cardList } from "../../cards/names.ts";
import { starterCards } from "../../cards/starter.ts";
import { fromFirstRelease, fromSecondFormat, type Move, type Pace } from "./moves.ts";
import { positionKey } from "./position-key.ts";
import { type GameScene, GameTable } from "./table.ts";

const cards = cardList(starterCards);
const SET_UP = {
  decks: ["20 Mountain\n20 Shock", "20 Plains\n20 Savannah Lions"],
  seed: 1,
  blanks: false,
  bot: "quick",
} as const;

/** Keeps, plays a land when it can, and otherwise passes. Returns each scene until turn 5. */
function passing(pace: Pace) {
  const table = new GameTable();
  const moves: Move[] = [];
  const scenes: GameScene[] = [];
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
  expect(new GameTable().sceneOf(earlier, cards)).toEqual(scenes[4]);
  expect(scenes.flatMap(({ view }) => view.players[1]?.hand)).toEqual([]);
});

it("says why a card can't be used", () => {
  const { table, moves, scenes } = passing("usual");
  const shock = scenes[1]?.view.players[0]?.hand.find(({ name }) => name === "Shock");
  const [obstacle] = table.obstacles({ ...SET_UP, moves: moves.slice(0, 1) }, shock?.id ?? -1, cards);
  expect(obstacle).toMatchObject({ label: "Cast Shock", text: expect.stringContaining("can't pay {R}") });
});

it("sums each turn up, and keeps all of them", () => {
  const { turns } = passing("usual").scenes.at(-1);
  expect(turns.map(({ turn }) => turn)).toEqual([1, 2, 3, 4]);
  expect(turns.find(({ active }) => active === "Bot").summary).toBe("Bot plays Plains, casts Savannah Lions.");
});

describe("with cards of our own", () => {
  const land = (name, oracle_text) => ({ name, type_line: "Land", oracle_text });
  const spell = (name, mana_cost, oracle_text) => ({ name, mana_cost, type_line: "Instant", oracle_text });
  const own = cardList([
    land("Field", "{T}: Add {R}."),
    spell("Jolt", "{R}", "Kicker {4}\nYou gain 1 life."),
    spell("Snap", "{0}", "Destroy target land."),
    { name: "Riddle", mana_cost: "{0}", type_line: "Artifact", oracle_text: "Frobnicate twice." },
    { name: "Orla", mana_cost: "{9}", type_line: "Legendary Creature — Elf", power: "1", toughness: "1" },
  ]);

  /** The person has played a land in their first main phase, and the bots have none. */
  function begun(bots = 1) {
    const led = (main) => `Commander\n1 Orla\nDeck\n${main}`;
    const decks = [led("3 Field\n2 Jolt\n2 Snap\n1 Riddle"), ...Array(bots).fill(led("40 Orla"))];
    const table = new GameTable();
    let scene = table.sceneOf({ decks, seed: 1, blanks: true, bot: "quick", moves: [] }, own);
    const move = (next) => {
      scene = table.sceneOf({ ...scene.botGame, moves: [...scene.botGame.moves, next] }, own);
      return scene;
    };
    const deed = (label) => scene.question.actions?.find((each) => each.label === label)?.answer;
    while (!deed("Play Field")) move({ answer: scene.question.assumed, pace: "usual" });
    return { table, scene: move({ answer: deed("Play Field"), pace: "usual" }), move, deed };
  }

  it("says why an option can't be completed", () => {
    const { table, move, deed } = begun();
    const { botGame, question } = move({ answer: deed("Cast Jolt"), pace: "usual" });
    expect(question.kind).toBe("yesNo");
    expect(table.objections(botGame, [true, false], own)).toEqual([
      { text: "Player can't pay {4}{R}.", rules: expect.arrayContaining(["118.3"]) },
      undefined,
    ]);
  });

  it("finds the target that is not asked for", () => {
    const { table, scene, deed } = begun();
    const targets = (label) => table.loneTargets(scene.botGame, deed(label), own);
    expect([targets("Cast Snap"), targets("Cast Jolt")]).toEqual([[scene.view.battlefield[0].id], []]);
  });

  it("waits with the mana that the person has made, and names the blanks", () => {
    const { scene, move } = begun();
    const { view, blanks } = move({ answer: scene.manaAbilities[0].answer, pace: "hold" });
    expect([view.step, view.players[0].mana, blanks]).toEqual(["main1", "{R}", ["Riddle"]]);
  });

  it("ends for a person who leaves three bots", () => {
    const { result, question, view } = begun(3).move({ concede: true });
    expect([result.winners, question, view.players.map(({ status }) => status)]).toEqual([
      [],
      null,
      ["lost", "playing", "playing", "playing"],
    ]);
  });
});

describe("a kept game", () => {
  const { table, moves } = passing("usual");
  const scene = table.sceneOf({ ...SET_UP, moves }, cards);
  const kept = { ...SET_UP, moves, reached: positionKey(scene.view) };
  const reopened = (changes) => new GameTable().reopen({ ...kept, ...changes }, cards);

  it("opens without a word where it is the same game", () => {
    expect(reopened({})).toEqual({ botGame: kept });
  });

  it("answers a question that is new, and drops an answer that is no longer asked for", () => {
    expect(reopened({ moves: moves.slice(1).toSpliced(3, 0, { answer: true, pace: "usual" }) })).toEqual({
      botGame: kept,
    });
  });

  it("opens at the last move that fits", () => {
    const { botGame, notice } = reopened({
      moves: moves.with(3, { answer: { kind: "cast", object: 999 }, pace: "usual" }),
    });
    expect([botGame.moves.length, notice]).toEqual([3, expect.stringContaining("only the first 3")]);
  });

  it("says so if its moves fit other cards, or if that can't be known", () => {
    expect(reopened({ decks: ["20 Forest\n20 Giant Growth", SET_UP.decks[1]] }).notice).toMatch(/changed|corrected/);
    expect(reopened({ reached: "[]" }).notice).toMatch(/another position/);
    expect(reopened(fromFirstRelease(kept)).notice).toMatch(/may differ/);
  });
});

describe("a game that a release has kept", () => {
  const stored = (folder) => {
    const storage = readFileSync(join(import.meta.dirname, "../../../test/formats", folder, "storage.json"), "utf8");
    return JSON.parse(JSON.parse(storage)["judgecall.decks.duel"]).value;
  };
  const noticeOf = (kept) => new GameTable().reopen(kept, cards).notice;

  it("without replies is played by the bot and the payments of its time", () => {
    const kept = fromSecondFormat(stored("kept-2"));
    expect(new GameTable().reopen(kept, cards)).toEqual({ botGame: kept });
  });

  it("goes by its replies, whatever the bot would do now", () => {
    const kept = { ...stored("kept-3"), bot: "random" };
    expect(noticeOf(kept)).toBeUndefined();
    expect(noticeOf({ ...kept, moves: kept.moves.map(({ replies, ...move }) => move) })).toMatch(/changed|corrected/);
  });
});
