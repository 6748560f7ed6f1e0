import { expect, it } from "vitest";
import { readScenarios } from "../src/scenario/read/scenario.ts";
import { runScenario } from "../src/scenario/run.ts";
import { describeShared, sharedCards } from "./support/shared.ts";

function cited(text) {
  const [reading] = readScenarios(text, "question.yaml");
  const { status, message, events } = runScenario(reading, sharedCards());
  expect(status, message).toBe("passed");
  return events.flatMap(({ rules }) => rules);
}

const question = (a, b, steps) => `players: {A: {${a}}, B: {${b}}}\nsteps: [${steps}]`;
const murder = (other) =>
  question(
    "battlefield: [3 Swamp], hand: [Murder]",
    `battlefield: [Doomed Traveler, ${other}]`,
    "{cast: Murder, targets: [Doomed Traveler]}",
  );
const dying = (spell, aim) =>
  question(`battlefield: [4 Scrubland, Blood Artist, Grizzly Bears], hand: [${spell}]`, "", `{cast: ${spell}${aim}}`);
const answered = (spell) =>
  question(
    "battlefield: [3 Swamp], hand: [Murder]",
    `battlefield: [Tundra, Serra Angel], hand: [${spell}]`,
    `{cast: Murder, targets: [Serra Angel]}, {by: B, cast: ${spell}, targets: [Serra Angel], respond: true}`,
  );
const witness = (other) =>
  question(
    "battlefield: [3 Forest], hand: [Eternal Witness], graveyard: [Shock]",
    `battlefield: [${other}]`,
    "{cast: Eternal Witness}",
  );
const taxed = (other) =>
  question(
    "battlefield: [Mountain], hand: [Lava Axe]",
    `battlefield: [${other}]`,
    "{cast: Lava Axe, targets: [B], attempt: true}",
  );

describeShared("an explanation cites the rule that decides the question, and only where it does", () => {
  it.each([
    ["700.4", murder("Rest in Peace"), murder("Plains")],
    ["603.10a", dying("Wrath of God", ""), dying("Murder", ", targets: [Grizzly Bears]")],
    ["400.7", answered("Cloudshift"), answered("Unsummon")],
    ["603.3d", witness("Ground Seal"), witness("Plains")],
    ["601.2f", taxed("Sphere of Resistance"), taxed("Plains")],
  ])("%s", (rule, applies, doesNot) => {
    expect(cited(applies)).toContain(rule);
    expect(cited(doesNot)).not.toContain(rule);
  });
});
