import { describe, expect, it } from "vitest";
import { cards, EMPTY, Person } from "../../test/support/board-person.ts";
import { starterCards } from "../cards/starter.ts";
import { runScenarios } from "../scenario/run.ts";
import { inspect } from "./inspect.ts";
import { outcomesOf } from "./outcomes.ts";
import { show } from "./show.ts";
import { tryCard } from "./try-card.ts";

describe("building by clicking", () => {
  it("writes the Scourge of the Throne dispute as a person would, and run agrees", () => {
    const person = new Person(EMPTY).add(0, "battlefield", "Scourge of the Throne").add(0, "battlefield", "Mountain");
    person.add(0, "hand", "Lightning Bolt").use("Scourge of the Throne", "Attack B");
    expect(person.scene.question).toMatchObject({ kind: "option", rule: "603.3b" });
    person.place = { text: person.place.text };
    person
      .use("Lightning Bolt", "Cast")
      .answer([1])
      .do({ kind: "step", step: { at: "main2" } });
    expect(person.place.text).toBe(`players:
  A:
    battlefield: [Scourge of the Throne, Mountain]
    hand: [Lightning Bolt]
  B: {}
steps:
  - {attack: [Scourge of the Throne]}
  - {cast: Lightning Bolt, respond: true, targets: [B]}
  - {at: main2}
`);
    expect(person.scene.view.players[1]?.life).toBe(11);
    expect([...runScenarios(person.place.text, "", cards)][0]?.board?.players[1]?.life).toBe(11);
  });

  it("gives the reason why a card can't be used", () => {
    const person = new Person(
      "players: {A: {hand: [Shock], battlefield: [{card: Llanowar Elves, new: true}, Humility]}, B: {}}",
    );
    expect(person.look("Shock").offers[0]?.refused?.text).toContain("can't pay {R}");
    expect(person.look("Llanowar Elves").offers[0]?.refused?.rules).toContain("302.6");
    expect(person.look("Humility").idle?.text).toContain("no activated abilities");
    expect(JSON.stringify(person.look("Llanowar Elves").why)).toContain("Layer 6");
  });

  it("offers a spell that an earlier payment, made otherwise, leaves the mana for", () => {
    const person = new Person("players: {A: {hand: [Sol Ring, Shock], battlefield: [Mountain, Forest]}, B: {}}");
    expect(person.use("Sol Ring", "Cast").use("Shock", "Cast").scene.view.stack).toHaveLength(2);
  });

  it("acts with and aims at the very object that was clicked", () => {
    const person = new Person("players: {A: {battlefield: [3 Prodigal Pyromancer]}, B: {battlefield: [2 Hill Giant]}}");
    const giant = person.objects("Hill Giant")[1]?.id ?? -1;
    person
      .use("Prodigal Pyromancer", "{T}", 2)
      .answer([giant])
      .do({ kind: "step", step: { resolve: 1 } });
    expect(person.objects("Prodigal Pyromancer").map(({ tapped }) => tapped)).toEqual([false, false, true]);
    expect(person.objects("Hill Giant").map(({ damage }) => damage)).toEqual([0, 1]);
  });

  it("adds to an attack and a block that were only just declared", () => {
    const person = new Person(
      "players: {A: {battlefield: [2 Hill Giant]}, B: {battlefield: [Giant Spider, Grizzly Bears]}}",
    );
    person.use("Hill Giant", "Attack B").use("Hill Giant", "Attack B", 1);
    person.use("Giant Spider", "Block").use("Grizzly Bears", "Block");
    expect(person.scene.stops).toEqual([0, 1, 2]);
    const [first] = person.objects("Hill Giant");
    expect(person.objects("Hill Giant").map(({ attacking }) => attacking)).toEqual([true, true]);
    expect(person.scene.view.battlefield.flatMap(({ blocking }) => blocking)).toEqual([first?.id, first?.id]);
    person.do({ kind: "step", step: { at: "damage" } }).answer([1, 2]);
    expect(person.objects("Giant Spider")[0]?.damage).toBe(1);
    expect(person.scene.view.players[1]?.graveyard.map(({ name }) => name)).toEqual(["Grizzly Bears"]);
  });

  it("changes one of several copies, attaches, and keeps the writer's comments", () => {
    const person = new Person(
      "# mine\nplayers:\n  A:\n    battlefield: [3 Grizzly Bears] # three\n  B: {life: 7} # low\n",
    );
    const origin = person.look("Grizzly Bears", 1).setUp?.origin ?? -1;
    person
      .do({ kind: "setCard", origin, to: { tapped: true, counters: { "+1/+1": 2 } } })
      .add(1, "battlefield", "Pacifism");
    expect(person.objects("Grizzly Bears").map(({ power }) => power)).toEqual([2, 4, 2]);
    person.do({ kind: "setCard", origin: person.look("Pacifism").setUp?.origin ?? -1, to: { attachedTo: origin } });
    expect(person.objects("Pacifism")[0]?.attachedTo).toBe(origin);
    expect(person.place.text.match(/# (mine|three|low)/g)).toHaveLength(3);
    person.do({ kind: "removeCard", origin });
    expect(person.place.text).not.toContain("attachedTo");
  });

  it("renames a player wherever they are named, in their place in the turn order", () => {
    const person = new Person(
      "players:\n  A: {battlefield: [Mountain], hand: [Shock]}\n  B: {}\nsteps: [{cast: A's Shock, targets: [A]}, resolve: 1]",
    );
    person.do({ kind: "renamePlayer", player: 0, name: "Zoë: #1" }).do({ kind: "addPlayer", name: "C" });
    expect(person.scene.view.players.map(({ name, life }) => `${name} ${life}`)).toEqual([
      "Zoë: #1 18",
      "B 20",
      "C 20",
    ]);
    expect(() => person.do({ kind: "addPlayer", name: "b" })).toThrow("called B already");
  });

  it.each([
    ["JSON with numbers for names", '{"players": {"2": {"life": 5, "hand": "Shock"}, "1": {"life": 6}}}'],
    ["no-break spaces and CRLF", "players:\r\n\u00a0\u00a02: {life: 5, hand: Shock}\r\n\u00a0\u00a01: {life: 6}\r\n"],
    ["a code fence", "```yaml\nplayers:\n  2: {life: 5, hand: Shock}\n  1: {life: 6}\n```\n"],
    ["an alias", "players:\n  2: {life: 5, hand: &same [Shock]}\n  1: {life: 6, graveyard: *same}\n"],
  ])("changes nothing else in %s", (_form, text) => {
    const person = new Person(text);
    const [first, second] = person.scene.view.players;
    const after = person.add(0, "hand", "Forest").scene.view.players;
    expect(after.map(({ name, life, handSize, graveyard }) => [name, life, handSize, graveyard.length])).toEqual([
      ["2", 5, 2, first?.graveyard.length],
      ["1", 6, 0, second?.graveyard.length],
    ]);
  });

  it("refuses a change that would leave no scenario", () => {
    const person = new Person(EMPTY).add(0, "battlefield", "Shock");
    const origin = person.look("Shock").setUp?.origin ?? -1;
    expect(() => person.do({ kind: "moveCard", origin, player: 0, list: "battlefield" })).toThrow(
      /^Shock is not a permanent card/,
    );
    expect(() => new Person(EMPTY).add(0, "hand", "Shok")).toThrow('Did you mean "Shock"?');
    expect(show({ text: `${EMPTY}---\n${EMPTY}` }, cards)).toMatchObject({
      problem: { inText: expect.stringContaining("holds one") },
    });
  });
});

describe("choices", () => {
  const wrath = `players:
  A: {battlefield: [4 Plains, Blood Artist, 2 Savannah Lions], hand: [Wrath of God]}
  B: {}
steps: [cast: Wrath of God, resolve: all]`;
  const choices = (person: Person) =>
    person.scene.chapters.flatMap(({ lines }) => lines.flatMap((line) => (line.kind === "choice" ? line : [])));

  it("gives an answer to the question that was meant, and not to an earlier one that it would fit", () => {
    const person = new Person(wrath);
    person.answer([1], choices(person)[2]?.number);
    expect(choices(person).map(({ text }) => text.slice(-2))).toEqual(["A.", "A.", "B."]);
    expect(person.told.filter((text) => text.startsWith("Assumed"))).toEqual([]);
  });

  it("drops the answers of steps that are replaced", () => {
    const person = new Person(wrath);
    person.answer([1], choices(person)[2]?.number);
    person.place = { text: person.place.text, at: 0 };
    expect(person.do({ kind: "step", step: { at: "end" } }).place.text).not.toContain("choices");
  });

  it("lists the outcomes, and plays the one that is picked", () => {
    const person = new Person(`players:
  A: {battlefield: [Forest, Hardened Scales, Corpsejack Menace], hand: [Battlegrowth]}
  B: {}
steps: [cast: Battlegrowth, resolve: 1]`);
    const shown = () => outcomesOf(person.place.text, cards).outcomes.map(({ isShown }) => isShown);
    expect([shown(), person.objects("Corpsejack Menace")[0]?.power]).toEqual([[true, false], 8]);
    person.do({ kind: "outcome", path: outcomesOf(person.place.text, cards).outcomes[1]?.path ?? [] });
    expect([shown(), person.objects("Corpsejack Menace")[0]?.power]).toEqual([[false, true], 7]);
  });

  it("refuses an X that can't be paid", () => {
    const person = new Person("players: {A: {battlefield: [3 Forest], hand: [Endless One]}, B: {}}").use(
      "Endless One",
      "Cast",
    );
    expect(person.scene.question).toMatchObject({ kind: "number", min: 0, max: 3 });
    expect(() => person.answer(4)).toThrow("can't pay");
    expect(person.answer(3).place.text).toContain("x: 3");
  });
});

it("steps as far as a step that is not legal, and says why", () => {
  const { scene } = new Person(
    "players: {A: {hand: [Forest, Shock]}, B: {}}\nsteps: [play: Forest, cast: Shock, at: end]",
  );
  expect([scene.at, scene.stops, scene.later]).toEqual([1, [0, 1], 2]);
  expect(scene.chapters.at(-1)).toMatchObject({
    title: "Cast Shock",
    failure: expect.stringContaining("can't pay {R}"),
  });
});

it("has each starter card ready to use on its own board", () => {
  const stuck = starterCards.filter(({ name }) => {
    const person = new Person(tryCard(name, cards));
    const own = person.scene.view.players[0]?.hand.find((card) => card.name === name);
    return !inspect(person.place, own?.id ?? -1, cards)?.offers[0]?.edit;
  });
  expect(stuck).toEqual([]);
});
