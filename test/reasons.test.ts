import { describe, expect, it } from "vitest";
import { readScenarios } from "../src/scenario/read/scenario.ts";
import { runScenario } from "../src/scenario/run.ts";
import { describeShared, sharedCards } from "./support/shared.ts";

function run([a, b, steps], options = {}, mana = "mana: enough\n") {
  const [reading] = readScenarios(`${mana}players: {A: {${a}}, B: {${b}}}\nsteps: [${steps}]`, "question.yaml");
  const result = runScenario(reading, sharedCards(), options);
  expect(result.status, result.message).toBe("passed");
  return result;
}

const cast = (spell, mine = "", theirs = "", target = "") => [
  `hand: [${spell}], battlefield: [${mine}]`,
  `battlefield: [${theirs}]`,
  `{cast: ${spell}${target && `, targets: [${target}]`}}`,
];
const idle = (mine, theirs = "") => [`battlefield: [${mine}]`, `battlefield: [${theirs}]`, "{at: main2}"];
const more = ([a, b, steps], step, forA = "") => [`${a}${forA && `, ${forA}`}`, b, `${steps}${step && `, ${step}`}`];
const bolted = (graveyard) =>
  more(cast("Lightning Bolt", "", "Tarmogoyf", "Tarmogoyf"), "", `graveyard: [${graveyard}]`);
const overrun = (first, second) => [
  `hand: [Overrun, Memnite], battlefield: [Grizzly Bears]`,
  "",
  `{cast: ${first}}, {cast: ${second}}`,
];
const shocked = (creature) => [
  "hand: [Shock, Disenchant]",
  `battlefield: [${creature}, Glorious Anthem]`,
  `{cast: Shock, targets: [${creature}]}, {cast: Disenchant}`,
];
const blocked = (spell) => [
  `hand: [${spell}], battlefield: [Memnite]`,
  "battlefield: [Hill Giant]",
  `{attack: [Memnite]}, {block: [{card: Hill Giant, attacker: Memnite}]}, {cast: ${spell}, targets: [Memnite]}, {at: main2}`,
];
const named = (name) => more(cast("Pithing Needle", "Sol Ring"), "{activate: Sol Ring}", `choices: [${name}]`);
const pinged = (spell, target) => [
  "battlefield: [Prodigal Sorcerer]",
  `hand: [${spell}]`,
  `{activate: Prodigal Sorcerer, targets: [B]}, {cast: ${spell}, targets: [${target}], respond: true}`,
];

describeShared("reasons", () => {
  describe("come without a flag, and only where they bear on the outcome", () => {
    it.each([
      [
        "603.6b",
        /had power 3 as it entered, with Glorious Anthem/,
        cast("Grizzly Bears", "Welcoming Vampire, Glorious Anthem"),
        cast("Grizzly Bears", "Welcoming Vampire"),
      ],
      ["603.6b", /lost the ability to Humility/, cast("Elvish Visionary", "", "Humility"), cast("Elvish Visionary")],
      [
        "603.2g",
        /Erebos.* keeps that from happening/,
        cast("Revitalize", "Ajani's Pridemate", '"Erebos, God of the Dead"'),
        cast("Revitalize", "Ajani's Pridemate"),
      ],
      [
        "603.2e",
        /entered tapped/,
        cast("Diregraf Ghoul", "", "Gideon's Avenger"),
        cast("Walking Corpse", "", "Gideon's Avenger"),
      ],
      [
        "121.5",
        /without drawing/,
        cast("Anticipate", "", "Underworld Dreams"),
        cast("Divination", "", "Underworld Dreams"),
      ],
      [
        "115.10a",
        /Pyroclasm does not target Gladecover Scout/,
        cast("Pyroclasm", "", "Gladecover Scout"),
        cast("Pyroclasm", "Gladecover Scout"),
      ],
      [
        "701.8b",
        /not destruction/,
        cast("Dismember", "", "Darksteel Myr", "Darksteel Myr"),
        cast("Dismember", "", "Memnite", "Memnite"),
      ],
      ["704.4", /lethal damage for a moment/, bolted("Forest, Grizzly Bears"), bolted("Forest, Memnite")],
      ["611.2c", /does not affect Memnite/, overrun("Overrun", "Memnite"), overrun("Memnite", "Overrun")],
      ["113.7a", /independently of it/, pinged("Shock", "Prodigal Sorcerer"), pinged("Shock", "A")],
      [
        "608.2h",
        /Hill Giant had power 3 when it was last/,
        cast("Fling", "Hill Giant", "", "B"),
        cast("Shock", "Hill Giant", "", "B"),
      ],
      [
        "609.3",
        /B controls no creatures/,
        cast("Diabolic Edict", "", "", "B"),
        cast("Diabolic Edict", "", "Memnite", "B"),
      ],
      [
        "101.2",
        /passes over Sigarda/,
        cast("Diabolic Edict", "", '"Sigarda, Host of Herons"', "B"),
        cast("Diabolic Edict", "", "Memnite", "B"),
      ],
      [
        "202.3e",
        /Endless One has mana value 0/,
        cast("Abrupt Decay", "", "{card: Endless One, counters: {+1/+1: 5}}", "Endless One"),
        cast("Abrupt Decay", "", "Memnite", "Memnite"),
      ],
      ["120.6", /still has 2 damage on it/, shocked("Grizzly Bears"), shocked("Memnite")],
      ["506.4a", /it is blocking already/, blocked("Jump"), blocked("Giant Growth")],
      ["605.1a", /that is a mana ability/, named("Sol Ring"), named("Mind Stone")],
      [
        "400.7",
        /returns as a new object/,
        cast("Cloudshift", "Memnite", "", "Memnite"),
        cast("Unsummon", "Memnite", "", "Memnite"),
      ],
      [
        "603.3b",
        /first A's and then B's/,
        cast("Memnite", "Soul Warden", "Soul Warden"),
        cast("Memnite", "Soul Warden"),
      ],
      [
        "613.8a",
        /Blood Moon takes that ability away first/,
        idle('"Urborg, Tomb of Yawgmoth"', "Blood Moon"),
        idle("Tundra", "Blood Moon"),
      ],
      [
        "613.7",
        /later timestamp .* Jump gives it/,
        cast("Jump", "Memnite", "Humility", "Memnite"),
        cast("Jump", "Memnite", "", "Memnite"),
      ],
      [
        "613.4",
        /layers come before timestamps/,
        cast("Giant Growth", "Memnite", "Humility", "Memnite"),
        cast("Giant Growth", "Memnite", "Glorious Anthem", "Memnite"),
      ],
    ])("%s %s", (rule, words, applies, doesNot) => {
      const citing = (question) => run(question).events.filter(({ rules }) => rules.includes(rule));
      expect(citing(applies).map(({ text }) => text)).toContainEqual(expect.stringMatching(words));
      expect(citing(doesNot)).toEqual([]);
    });

    it("makes a point once", () => {
      const question = ["battlefield: [Young Pyromancer]", "hand: [3 Opt]", "{cast: Opt}, {cast: Opt}, {cast: Opt}"];
      expect(run(question).events.filter(({ text }) => text.includes("does not trigger"))).toHaveLength(1);
    });
  });

  describe("say why a card did nothing", () => {
    const murder = (mine, theirs, target = "Grizzly Bears") => cast("Murder", mine, theirs, target);
    it.each([
      [
        "700.4",
        /Rest in Peace exiles Grizzly Bears instead, so it never dies/,
        "Blood Artist",
        murder("Blood Artist, Grizzly Bears", "Rest in Peace"),
      ],
      ["603.10a", /lost the ability to Humility/, "Blood Artist", murder("Blood Artist", "Humility", "Blood Artist")],
      [
        "113.6",
        /was in a graveyard, and not on the battlefield/,
        "Blood Artist",
        more(murder("Grizzly Bears", ""), "", "graveyard: [Blood Artist]"),
      ],
      [
        "603.2",
        /Sol Ring was not a creature/,
        "Blood Artist",
        cast("Shatter", "Blood Artist, Sol Ring", "", "Sol Ring"),
      ],
      ["603.2", /no creature died/, "Blood Artist", idle("Blood Artist")],
      ["603.2", /did trigger/, "Blood Artist", murder("Blood Artist, Grizzly Bears", "")],
      [
        "109.5",
        /Memnite was controlled by B/,
        "Hardened Scales",
        cast("Battlegrowth", "Hardened Scales", "Memnite", "Memnite"),
      ],
      ["611.3a", /no cards in A's graveyard/, "Werebear", idle("Werebear")],
      ["604.1", /Grizzly Bears was a creature/, "Thorn of Amethyst", cast("Grizzly Bears", "Thorn of Amethyst")],
    ])("%s %s", (rule, words, whyNot, question) => {
      const [first] = run(question, { whyNot }).whyNot.reasons;
      expect([first.text, first.rules[0]]).toEqual([expect.stringMatching(words), rule]);
    });

    it("does not say that a replacement effect missed the event that it made", () => {
      const { whyNot } = run(cast("Murder", "Rest in Peace", "Memnite", "Memnite"), { whyNot: "Rest in Peace" });
      const told = whyNot.reasons.map(({ text }) => text).join(" ");
      expect(told).toMatch(/did apply/);
      expect(told).not.toMatch(/did not apply, because Memnite/);
    });

    it("warns of a name that nothing had", () => {
      expect(run(idle("Blood Artist"), { whyNot: "Blod Artist" }).warnings.join()).toMatch(
        /Did you mean .*Blood Artist/,
      );
    });
  });

  describe("name the cause of a refusal", () => {
    it.each([
      [/raised by Suppression Field/, "Prodigal Sorcerer", "Suppression Field", "activate: Prodigal Sorcerer"],
      [/raised by Thorn of Amethyst/, "Swamp, Swamp", "Thorn of Amethyst, Memnite", "cast: Doom Blade"],
      [/Null Rod .* keeps Sol Ring/, "Sol Ring, Swamp", "Null Rod, Grizzly Bears", "cast: Doom Blade"],
      [/Bayou has lost .* to Blood Moon/, "2 Bayou", "Blood Moon, Memnite", "cast: Doom Blade"],
      [/Walking Corpse is black/, "2 Swamp", "Walking Corpse", "cast: Doom Blade"],
      [/hexproof, because of Privileged Position/, "2 Swamp", "Memnite, Privileged Position", "cast: Doom Blade"],
      [/Platinum Emperion .* forbids it/, "Griselbrand, Platinum Emperion", "", "activate: Griselbrand"],
      [/has lost .* to Humility/, "Prodigal Sorcerer", "Humility", "activate: Prodigal Sorcerer"],
      [/A controls 1 artifact/, "Mox Opal", "", "activate: Mox Opal"],
    ])("%s", (words, mine, theirs, action) => {
      const question = [
        `hand: [Doom Blade], battlefield: [${mine}]`,
        `battlefield: [${theirs}]`,
        `{expect: [{cannot: {${action}}}]}`,
      ];
      expect(run(question, {}, "").checks[0].because).toMatch(words);
    });

    it("and of an answer that is not legal", () => {
      const { warnings } = run(
        more(cast("Nekrataal", "", "Walking Corpse, Grizzly Bears"), "", "choices: [Walking Corpse]"),
      );
      expect(warnings.join()).toMatch(/never used.* because Walking Corpse is black/);
    });
  });
});
