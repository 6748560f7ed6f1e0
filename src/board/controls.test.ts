import { describe, expect, it } from "vitest";
import { cards, EMPTY, Person } from "../../test/support/board-person.ts";
import { tokensCreatedBy, tokensFor } from "../site/tokens.ts";
import { whyNothingHappened } from "./inspect.ts";
import { show } from "./show.ts";

const board = (players: string, more = "") => new Person(`mana: enough\nplayers: {${players}}\n${more}`);
const resolve = (person) => person.do({ kind: "step", step: { resolve: "all" } });
const wayOut = (person, name) => person.look(name).offers[0].wayOut;
const originOf = (person, name) => person.look(name).setUp.origin;

describe("the deciding line", () => {
  it("is the reason, and not the tidying up after it", () => {
    const person = board("A: {hand: [Wrath of God]}, B: {battlefield: [Darksteel Myr]}");
    person.add(1, "battlefield", "1/1 white Soldier").use("Wrath of God", "Cast");
    expect(person.scene.gist).toMatchObject({ text: expect.stringContaining("indestructible"), when: "ahead" });
    expect(resolve(person).scene.gist).toMatchObject({
      text: expect.stringContaining("indestructible"),
      when: "now",
    });
    expect(person.told.join()).toContain("ceases to exist");
  });

  it("stays in sight while the rest of the turn is played out", () => {
    const steps = "steps: [cast: Wrath of God, resolve: all, {cast: Shock, targets: [B]}, resolve: all]";
    const { gist } = board("A: {hand: [Wrath of God, Shock]}, B: {battlefield: [Darksteel Myr]}", steps).scene;
    expect(gist).toMatchObject({ text: expect.stringContaining("indestructible"), when: "earlier" });
  });

  it("comes with what happened to the life totals", () => {
    const person = resolve(board("A: {hand: [Shock]}, B: {}").use("Shock", "Cast").answer([1]));
    expect(person.scene.lifeChanges).toEqual([{ name: "B", from: 20, to: 18 }]);
  });
});

describe("a dead end", () => {
  it.each([
    ["A: {}, B: {}, C: {hand: [Divination]}", "", "Divination", "Start on C's turn", "Cast"],
    ["A: {}, B: {}, C: {battlefield: [Hill Giant]}", "", "Hill Giant", "Start on C's turn", "Attack"],
    ["A: {}, B: {}, C: {hand: [Divination]}", "steps: [at: end]", "Divination", "Go on to C's turn", "Cast"],
    ["A: {hand: [Divination]}, B: {}", "start: upkeep", "Divination", "Start in the main phase", "Cast"],
    ["A: {hand: [Divination, Shock]}, B: {}", "steps: [cast: Shock]", "Divination", "Resolve the stack", "Cast"],
    [
      "A: {battlefield: [{card: Hill Giant, new: true}]}, B: {}",
      "",
      "Hill Giant",
      "Have it there since last turn",
      "Attack",
    ],
    ["A: {battlefield: [{card: Sol Ring, tapped: true}]}, B: {}", "", "Sol Ring", "Start with it untapped", "{T}"],
    ["A: {hand: [Doom Blade]}, B: {}", "", "Doom Blade", "Put Grizzly Bears on B's battlefield", "Cast"],
    ["A: {hand: [Counterspell]}, B: {}", "", "Counterspell", "Put B's Grizzly Bears on the stack", "Cast"],
    ["A: {graveyard: [Shock]}, B: {}", "", "Shock", "Start with it in hand", "Cast"],
    ["A: {hand: [Forest, Island]}, B: {}", "steps: [play: Forest]", "Island", "Go on to A's next turn", "Play"],
  ])("with %s %s offers its way out", (players, more, name, label, deed) => {
    const person = board(players, more);
    expect(wayOut(person, name).label).toBe(label);
    expect(() => person.use(name, deed)).toThrow();
    person.do(wayOut(person, name).edit).use(name, deed);
  });

  it("offers two changes where one is not enough, and none where none helps", () => {
    expect(wayOut(new Person("players: {A: {}, B: {hand: [Divination]}}"), "Divination").label).toBe(
      "Assume enough mana, and start on B's turn",
    );
    expect(
      wayOut(
        board("A: {battlefield: [Hill Giant]}, B: {battlefield: [{card: Pacifism, attachedTo: Hill Giant}]}"),
        "Hill Giant",
      ),
    ).toBeUndefined();
  });

  it("in a step that can no longer be paid for offers to assume the mana", () => {
    const person = new Person("players: {A: {hand: [Shock]}, B: {}}\nsteps: [cast: Shock]");
    expect(person.do(person.scene.failure.wayOut.edit).scene.view.stack).toHaveLength(1);
    expect(person.do({ kind: "assumeMana", isAssumed: false }).scene.failure.message).toContain("can't pay");
  });
});

describe("the start", () => {
  it("can be a draw step in which a card is drawn, and stays that player's when another joins", () => {
    const person = new Person(EMPTY).do({ kind: "setStart", to: { player: 0, step: "draw" } });
    expect(person.scene.view.players[0].handSize).toBe(1);
    expect(person.do({ kind: "addPlayer", name: "C" }).scene.view).toMatchObject({ active: 0, step: "draw" });
  });

  it("takes the later turns along", () => {
    const person = board("A: {}, B: {}, C: {}", "steps: [at: turn 2 upkeep]");
    expect(person.do({ kind: "setStart", to: { player: 2, step: "main1" } }).scene.view).toMatchObject({
      active: 0,
      step: "upkeep",
    });
  });

  it("has a monarch, who may leave", () => {
    const person = board("A: {}, B: {}, C: {}").do({ kind: "designate", key: "monarch", player: 2 });
    expect(person.scene.view.players[2].designations).toEqual(["the monarch"]);
    expect(person.do({ kind: "removePlayer", player: 2 }).scene.setUp.monarch).toBeUndefined();
  });

  it("keeps a player whom a step names", () => {
    const person = board("A: {hand: [Shock]}, B: {}, C: {}", "steps: [{cast: Shock, targets: [C]}]");
    expect(() => person.do({ kind: "removePlayer", player: 2 })).toThrow("A step names C.");
    expect(person.do({ kind: "removePlayer", player: 1 }).scene.view.players).toHaveLength(2);
  });

  it("says which came first", () => {
    const person = board("A: {battlefield: [Humility, Opalescence]}, B: {}");
    person.do({ kind: "reorder", origin: originOf(person, "Opalescence"), place: 0 });
    expect(person.scene.setUp.order.map(({ label }) => label)).toEqual(["A's Opalescence", "A's Humility"]);
    expect(person.objects("Humility")[0].power).toBe(1);
  });

  it("has a stack, whose targets go with their spell", () => {
    const person = board("A: {battlefield: [Hill Giant]}, B: {}");
    const giant = person.objects("Hill Giant")[0].id;
    person.do({ kind: "addToStack", player: 1, name: "Shock" }).answer([giant]);
    person.do({ kind: "addToStack", player: 0, name: "Lightning Bolt" }).answer([1]);
    expect(person.scene.view.stack.map(({ targets }) => targets)).toEqual([[1], [giant]]);
    expect(person.do({ kind: "removeFromStack", index: 0 }).scene.view.stack).toMatchObject([{ targets: [1] }]);
    expect(person.place.text).not.toContain("choices");
  });
});

it("has an Aura wait for something that it can enchant", () => {
  const person = new Person(EMPTY).add(0, "battlefield", "Pacifism").add(1, "battlefield", "Forest");
  expect([person.scene.seats[0].waiting[0].label, person.objects("Pacifism")]).toEqual(["Pacifism", []]);
  person.add(1, "battlefield", "Hill Giant");
  expect(person.objects("Pacifism")[0].attachedTo).toBe(person.objects("Hill Giant")[0].id);
  expect(person.scene.seats[0].waiting).toEqual([]);
});

describe("tokens", () => {
  it("of one name can differ, and still share that name", () => {
    const person = board("A: {hand: [Shock]}, B: {}")
      .add(1, "battlefield", "1/1 white soldier", 2)
      .add(1, "battlefield", "Soldier artifact token, 2/2 red and white with flying and first strike");
    expect(person.objects("Soldier Token")).toMatchObject([
      { power: 1, colors: ["W"], nature: "token" },
      { power: 1 },
      { power: 2, colors: ["W", "R"], types: ["Artifact", "Creature"], keywords: ["flying", "first strike"] },
    ]);
    person.use("Shock", "Cast").answer([person.objects("Soldier Token")[2].id]);
    expect(
      resolve(person)
        .objects("Soldier Token")
        .map(({ power }) => power),
    ).toEqual([1, 1]);
  });

  it("are refused with an ability that is not understood", () => {
    expect(() => new Person(EMPTY).add(0, "battlefield", "1/1 Soldier with gusto")).toThrow(/gusto/i);
  });

  it("are found in cards' text, and by a whole word", () => {
    const tokens = tokensCreatedBy({
      name: "Muster",
      oracle_text:
        'Create two 1/1 white Soldier creature tokens. Create a 2/2 white Soldier creature token with vigilance. Create a 0/1 red Soldier creature token with "This token can\'t block."',
    });
    expect(tokensFor("soldiers", tokens)).toEqual([
      "Soldier token, 1/1 white",
      "Soldier token, 2/2 white with vigilance",
    ]);
    expect([tokensFor("2/2 sol", tokens), tokensFor("sol", tokens), tokensFor("white", tokens)]).toEqual([
      [tokens[1]],
      [],
      [],
    ]);
  });
});

it("lets X be anything while mana is assumed", () => {
  const person = board("A: {hand: [Endless One]}, B: {}").use("Endless One", "Cast").answer(40);
  expect(resolve(person).objects("Endless One")[0].power).toBe(40);
});

it("says why something is no legal target", () => {
  const person = board(
    "A: {hand: [Doom Blade]}, B: {battlefield: [2 Hill Giant, Typhoid Rats], graveyard: [Serra Angel]}",
  );
  const { objections } = person.use("Doom Blade", "Cast").scene;
  const why = (name) => objections[person.objects(name)[0].id]?.text;
  expect([why("Hill Giant"), why("Typhoid Rats"), why("Serra Angel"), objections[1].text]).toEqual([
    undefined,
    expect.stringContaining("is black"),
    expect.stringContaining("graveyard"),
    expect.stringContaining("a player"),
  ]);
});

it("says why a card did nothing", () => {
  const person = board(
    "A: {hand: [Swords to Plowshares], battlefield: [Blood Artist]}, B: {battlefield: [Hill Giant]}",
  );
  resolve(person.use("Swords to Plowshares", "Cast").answer([person.objects("Hill Giant")[0].id]));
  expect(whyNothingHappened(person.place, person.objects("Blood Artist")[0].id, cards)[0].text).toMatch(/exile/);
});

it.each([
  "players: {A: {hand: [Beza, the Bounding Spring]}}",
  "players: {A: {hand: [{card: Shock, tapped: true}]}}",
  "players: [",
  "players: {A: {hand: [Qqqqqq]}}",
])("keeps the terms of the text out of the message for %s", (text) => {
  const { problem } = show({ text }, cards);
  expect(problem.inText).toMatch(/^Line 1: /);
  expect(problem.plain).toMatch(
    /^(The text of this board has a mistake\.|There is no card named "Qqqqqq"\. Check the spelling\.)$/,
  );
});
