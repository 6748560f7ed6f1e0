import { expect, it } from "vitest";
import { ask } from "../ask/ask.ts";
import { cardList } from "../cards/names.ts";
import { starterCards } from "../cards/starter.ts";
import { completeEnd } from "./complete-sentence.ts";
import { readsAsQuestion } from "./is-question.ts";
import { isBorneOut, rewordingsOf } from "./rewordings.ts";

it.each([
  ["does it die", true],
  ["Blood Moon + Ancient Tomb", true],
  ["Ada casts Fireball with X=2. Who wins", true],
  ["legend rule?", true],
  ["does a creature with power>3 count?", true],
  ["(goblin or elf) and king", false],
  ["summoning sickness", false],
  ["Circle of Protection: Red", false],
  ["t:elf and c:g", false],
  ['!"Question Elemental?"', false],
])("%j reads as a question: %s", (text, isOne) => {
  expect(readsAsQuestion(text)).toBe(isOne);
});

const NAMES = ["Lightning Bolt", "Bolt Bend", "Control Magic", "Rest in Peace", "Peace Talks", "Beza, the Spring"];

it.each([
  ["I cast Bol", ["I cast Lightning Bolt", "I cast Bolt Bend"]],
  ["they have rest in pea", ["they have Rest in Peace"]],
  ["Is Beza, the s", ["Is Beza, the Spring"]],
  ["I cast Contr", ["I cast Control Magic"]],
  ["I contr", []],
  ["I cast Bolt Bend", []],
  ["I cast Bolt.", []],
])("%j is completed to %j", (text, completed) => {
  expect(completeEnd(text, NAMES).map(({ name, at }) => text.slice(0, at) + name)).toEqual(completed);
});

const cards = cardList([
  ...starterCards.map((card) => ({ ...card, edhrec_rank: 100 })),
  { name: "Lightning Fog", mana_cost: "{U}", type_line: "Instant", oracle_text: "Tap target creature." },
]);

it.each([
  ["I cast Lightning Bolt targeting their creature. Does it die?", "1/1", "yes"],
  ["I cast Lightning Bolt targeting their Grizzly Bears. Does it die?", "In my opponent's turn", "yes"],
  ["I control Blood Artist. My Grizzly Bears dies. Do I lose life?", "It targets me", "yes"],
  ["I cast Lightning targeting their Grizzly Bears. Does it die?", "Lightning Fog", "no"],
])("%j is reworded with %j, and then answered %s", (question, label, verdict) => {
  const rewording = rewordingsOf(ask(question, cards), () => ["Lightning Fog"]).find((each) => each.label === label);
  const other = ask(rewording.question, cards);
  expect([isBorneOut(rewording, other), other.verdict]).toEqual([true, verdict]);
});

it("does not offer a rewording that changes nothing", () => {
  const answer = ask("I cast Lightning Bolt targeting their Grizzly Bears. Does it die?", cards);
  expect(rewordingsOf(answer, () => []).map((each) => isBorneOut(each, answer))).toEqual([false]);
});
