import { describe, expect, it } from "vitest";
import {
  compileCard,
  Game,
  openCards,
  QueryError,
  readCards,
  readDeck,
  runScenario,
  runScenarios,
  searchCards,
  starterCards,
  UserError,
} from "../src/node/library.ts";
import { inventedCard, jsonLines } from "./support/invented-data.ts";

const EMPTY = "players: {A: {}, B: {}}";
const newt = inventedCard("Pond Newt", { type_line: "Creature — Frog", oracle_text: "Flying", power: 1, toughness: 1 });

describe("readCards", () => {
  it.each([
    ["objects", [newt]],
    ["a JSON array", JSON.stringify([newt])],
    ["a reply of Scryfall's", JSON.stringify({ object: "list", data: [newt] })],
    ["UTF-16", Buffer.from(`\uFEFF${jsonLines(newt)}`, "utf16le")],
    ["the bytes of JSON Lines", Buffer.from(`\uFEFF${jsonLines(newt, newt)}`)],
  ])("takes %s", (_, given) => {
    const cards = readCards(given);
    expect([cards.find("pond newt").power, [...cards.all()].length]).toEqual(["1", 1]);
  });

  it("keeps the printing that an import would, and joins a meld pair's back face", () => {
    const all_parts = [{ name: "Great Newt", component: "meld_result" }];
    const cards = readCards([
      { ...newt, legalities: {}, set_type: "funny", set: "joke" },
      { ...newt, set: "real" },
      inventedCard("Half Newt", { layout: "meld", all_parts, oracle_text: "Meld them into Great Newt." }),
      inventedCard("Great Newt", { layout: "meld", all_parts }),
    ]);
    expect(cards.find("Pond Newt").set).toBe("real");
    expect(cards.find("Half Newt").card_faces.map(({ name }) => name)).toEqual(["Half Newt", "Great Newt"]);
    expect(cards.find("Great Newt").name).toBe("Great Newt");
  });
});

it("compileCard gives a copy of the IR, which the caller can't spoil", () => {
  compileCard(newt).ir.faces.length = 0;
  expect(compileCard(newt).ir.faces).toHaveLength(1);
});

it("compileCard warns of a misspelt counter", () => {
  const card = {
    name: "Gust",
    type_line: "Instant",
    mana_cost: "{U}",
    oracle_text: "Put a flyng counter on target creature.",
  };
  expect(compileCard(card)).toMatchObject({
    supported: true,
    warnings: [{ face: "Gust", message: expect.stringContaining('"flying"') }],
  });
});

it("runScenario reports a faulty scenario, and runScenarios plays several", () => {
  const cards = starterCards();
  expect(runScenario("players: 3", cards, { file: "q.yaml" })).toMatchObject({
    status: "invalid",
    message: expect.stringMatching(/^q\.yaml:1: /),
  });
  expect(runScenarios(`${EMPTY}\n---\nsteps: []`, cards).map(({ status }) => status)).toEqual(["passed", "invalid"]);
});

it("searchCards rejects a faulty query with its place", async () => {
  const error = await searchCards("t:goblin pwo>1", openCards()).catch((error) => error);
  expect([error instanceof QueryError, error.start]).toEqual([true, 9]);
});

it("a game takes what readDeck gives, and lists passing first", () => {
  const cards = starterCards();
  const deck = readDeck("40 Forest", cards);
  const game = Game.start({ cards, seed: 1, players: [{ deck }, { deck }], mulligans: false });
  game.passUntilChoice();
  expect(game.question.actions.slice(0, 2).map(({ label }) => label)).toEqual(["Pass priority", "Play Forest"]);
});

const players = [{ deck: "40 Forest" }, { deck: "40 Forest" }];
const started = (options) => Game.start({ cards: starterCards(), seed: 1, players, ...options });

describe("playBots with a function", () => {
  it("plays its seat to the end, from that seat's view", () => {
    const game = started({ players: [{ deck: "10 Forest" }, { deck: "40 Forest" }] });
    const seen = new Set();
    const own = (question, { players: [first, second] }) => {
      seen.add(`${question.player} ${first.hand.length} ${second.hand.length === second.handSize}`);
      return question.assumed;
    };
    game.playBots(["default", own]);
    expect([game.result.winners, [...seen]]).toEqual([[1], ["1 0 true"]]);
    expect(Game.load(game.save()).result).toEqual(game.result);
  });

  it("passes on what it throws, and leaves the game at that question", () => {
    const game = started({ mulligans: false });
    expect(() => game.playBots(() => JSON.parse("{"))).toThrow(SyntaxError);
    expect([game.result, game.question.kind]).toEqual([null, "priority"]);
  });
});

it.each([
  [() => runScenario(EMPTY), "cards are missing"],
  [() => runScenario(Buffer.from(EMPTY), starterCards()), "as text"],
  [() => runScenario(`${EMPTY}\n---\n${EMPTY}`, starterCards()), "Use runScenarios"],
  [() => runScenario(EMPTY, starterCards(), { explore: true }), '"explore" must be'],
  [() => compileCard(undefined), "not an object"],
  [() => compileCard({ name: "Newt" }), 'no "type_line"'],
  [() => readCards([newt, { name: 3 }]), "Card 2"],
  [() => readCards(""), "is empty"],
  [() => readCards("cards.json"), "expected a JSON object"],
  [() => readCards(JSON.stringify([newt]).slice(0, -9)), "cut short"],
  [() => readDeck(["4 Shock"], starterCards()), "as text"],
  [() => searchCards("t:goblin", starterCards(), { limit: -1 }), '"limit" must be'],
  [() => Game.start({ seed: 1, players }), "cards are missing"],
  [() => Game.start({ cards: starterCards(), players }), "seed"],
  [() => Game.start({ cards: starterCards(), seed: 1, players: ["40 Forest", "40 Forest"] }), '"players" must be'],
  [() => Game.start({ cards: starterCards(), seed: 1, players, format: "modern" }), "duel"],
  [() => Game.load({}), "as text"],
  [() => Game.start(), "must be an object"],
  [() => started({ life: 3 }), '"life" is not an option of Game.start. The options are: cards, players'],
  [() => started({ mulligan: false }), 'Did you mean "mulligans"?'],
  [() => started({ mulligans: "no" }), '"mulligans" must be true or false'],
  [() => started({ limits: { turn: 3 } }), 'Did you mean "turns"?'],
  [() => started({ players: [{ deck: "40 Forest", life: 3 }, players[1]] }), '"life" is not an option of a player'],
  [() => runScenario(EMPTY, starterCards(), { verbose: true }), '"verbose" is not an option'],
  [() => runScenarios(EMPTY, starterCards(), "q.yaml"), "must be an object"],
  [() => searchCards("t:goblin", starterCards(), { limt: 1 }), 'Did you mean "limit"?'],
  [() => searchCards("t:goblin", starterCards(), { within: "Shock" }), "list of card names"],
  [() => started().playBots(), "A bot is"],
  [() => started().playBots([{ act() {} }, "random"]), "A bot is"],
  [() => started().playBots(["random", "random", "random"]), "3 bots for 2 seats"],
  [() => started().playBots("random", "abc"), "seed"],
  [() => started().playBots(() => {}), "returned undefined"],
  [() => started().playBots(async ({ assumed }) => assumed), "not with a promise"],
  [() => started().suggest(() => 0), "as text"],
])("a slip in plain JavaScript gets a clear error: %s", async (slip, words) => {
  const error = await Promise.resolve()
    .then(slip)
    .catch((error) => error);
  expect([error instanceof UserError, error.message]).toEqual([true, expect.stringContaining(words)]);
});
