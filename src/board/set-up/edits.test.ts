import { describe, expect, it } from "vitest";
import { EMPTY, Person } from "../../../test/support/board-person.ts";

const originOf = (person, name, nth = 0) => person.look(name, nth).setUp.origin;
const move = (person, name, player, list, nth = 0) =>
  person.do({ kind: "moveCard", origin: originOf(person, name, nth), player, list });
const remove = (person, name, nth = 0) => person.do({ kind: "removeCard", origin: originOf(person, name, nth) });
const graveyards = (person) => person.scene.view.players.map(({ graveyard }) => graveyard.map(({ name }) => name));
const hostOf = (person, name) =>
  person.scene.view.battlefield.find(({ id }) => id === person.objects(name)[0].attachedTo);

it.each(["monarch: B", "initiative: A", "monarch: A\ninitiative: B", "timeOfDay: night"])(
  "edits the card that was clicked with %j",
  (line) => {
    const person = new Person(`${line}\nplayers:\n  A: {battlefield: [Grizzly Bears, Mountain, Forest]}\n  B: {}\n`);
    expect(remove(person, "Grizzly Bears").place.text).toContain("[Mountain, Forest]");
  },
);

describe("a name keeps its meaning", () => {
  const bolted = () =>
    new Person(`players:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {battlefield: [Grizzly Bears]}
steps: [{cast: Lightning Bolt, targets: [Grizzly Bears]}, resolve: 1]`);

  it("as a target, when a namesake is added", () => {
    const person = bolted().add(0, "battlefield", "Grizzly Bears");
    expect(graveyards(person)).toEqual([["Lightning Bolt"], ["Grizzly Bears"]]);
    expect(person.place.text).toContain("targets: [B's Grizzly Bears]");
  });

  it("as the target of a spell that starts on the stack", () => {
    const person = new Person(
      "players: {A: {}, B: {battlefield: [Grizzly Bears]}}\nstack: [{cast: Shock, by: A, targets: [Grizzly Bears]}]\nsteps: [resolve: 1]",
    );
    expect(graveyards(person.add(0, "battlefield", "Grizzly Bears"))).toEqual([["Shock"], ["Grizzly Bears"]]);
  });

  it("and its wording, where that is enough", () => {
    expect(bolted().add(0, "hand", "Grizzly Bears").add(0, "hand", "Lightning Bolt").place.text).toContain(
      "{cast: Lightning Bolt, targets: [Grizzly Bears]}",
    );
  });

  it("when its card is moved to another player", () => {
    const person = bolted().add(1, "battlefield", "Grizzly Bears");
    person.place = { ...person.place, at: 0 };
    move(person, "Grizzly Bears", 0, "battlefield").add(0, "battlefield", "Grizzly Bears");
    person.place = { text: person.place.text };
    expect(person.objects("Grizzly Bears").map(({ controller, owner }) => [controller, owner])).toEqual([
      [0, 0],
      [1, 1],
      [1, 1],
    ]);
  });

  it("or its card can't be removed", () => {
    const person = bolted().add(0, "battlefield", "Grizzly Bears");
    expect(() => remove(person, "Grizzly Bears", 1)).toThrow("A step or a choice uses this Grizzly Bears");
    expect(graveyards(remove(person, "Grizzly Bears"))).toEqual([["Lightning Bolt"], ["Grizzly Bears"]]);
  });

  it("as an Aura's host", () => {
    const person = new Person(EMPTY).add(1, "battlefield", "Grizzly Bears").add(0, "battlefield", "Pacifism");
    expect(hostOf(person.add(0, "battlefield", "Grizzly Bears"), "Pacifism").controller).toBe(1);
    expect(hostOf(move(person, "Grizzly Bears", 0, "battlefield", 1), "Pacifism")).toMatchObject({
      controller: 0,
      owner: 1,
    });
  });

  it("with a number, in an attack, a block and an answer", () => {
    const person = new Person(`players:
  A: {battlefield: [3 Hill Giant]}
  B: {battlefield: [Giant Spider]}
steps: [attack: ["Hill Giant #2"], block: [{card: Giant Spider, attacker: "Hill Giant #2"}]]`);
    remove(person, "Hill Giant").add(0, "battlefield", "Giant Spider");
    expect(person.objects("Hill Giant").map(({ attacking }) => attacking)).toEqual([true, false]);
    expect(person.objects("Giant Spider").map(({ blocking }) => blocking.length)).toEqual([0, 1]);
    const answered = new Person(`players:
  A: {battlefield: [Prodigal Pyromancer], choices: [Hill Giant]}
  B: {battlefield: [Hill Giant]}
steps: [activate: Prodigal Pyromancer, resolve: 1]`).add(0, "battlefield", "Hill Giant");
    expect(answered.objects("Hill Giant").map(({ damage }) => damage)).toEqual([0, 1]);
  });

  it("unless its step could not be taken", () => {
    const person = new Person(
      "players: {A: {battlefield: [Mountain], graveyard: [Shock]}, B: {}}\nsteps: [{cast: Shock, targets: [B]}, resolve: 1]",
    );
    expect(person.add(0, "hand", "Shock").scene.view.players[1].life).toBe(18);
  });
});

describe("timestamps", () => {
  const size = (person) => person.objects("Humility")[0].power;

  it.each([
    [0, 1],
    [1, 0],
  ])("follow the order of adding, to seat %i and then %i", (first, second) => {
    expect(
      size(new Person(EMPTY).add(first, "battlefield", "Humility").add(second, "battlefield", "Opalescence")),
    ).toBe(4);
    expect(
      size(new Person(EMPTY).add(first, "battlefield", "Opalescence").add(second, "battlefield", "Humility")),
    ).toBe(1);
  });

  it("stay with a change of controller, and are new after a change of zone", () => {
    const person = new Person(EMPTY).add(0, "battlefield", "Humility").add(0, "battlefield", "Opalescence");
    expect(size(move(person, "Humility", 1, "battlefield"))).toBe(4);
    expect(size(move(move(person, "Humility", 1, "hand"), "Humility", 0, "battlefield"))).toBe(1);
  });

  it("are not written where they mean nothing", () => {
    expect(
      new Person(EMPTY).add(1, "battlefield", "Humility").add(0, "battlefield", "Forest").place.text,
    ).not.toContain("timestamp");
  });
});

describe("a card that is moved", () => {
  it("keeps its owner, and goes to its owner's graveyard", () => {
    const person = move(new Person(EMPTY).add(0, "battlefield", "Hill Giant"), "Hill Giant", 1, "battlefield");
    expect(person.objects("Hill Giant")).toMatchObject([{ controller: 1, owner: 0 }]);
    expect(graveyards(move(person, "Hill Giant", 1, "graveyard"))).toEqual([["Hill Giant"], []]);
  });

  it("stays a commander", () => {
    const person = new Person('format: commander\nplayers: {A: {command: ["Beza, the Bounding Spring"]}, B: {}}');
    for (const list of ["battlefield", "hand", "command"]) {
      expect(move(person, "Beza, the Bounding Spring", 0, list).objects("Beza, the Bounding Spring")).toMatchObject([
        { commander: true },
      ]);
    }
  });

  it("stays a token, and so on the battlefield", () => {
    const person = new Person("players: {A: {battlefield: [{card: Hill Giant, token: true}]}, B: {}}");
    expect(() => move(person, "Hill Giant", 0, "hand")).toThrow("only on the battlefield");
  });
});
