import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { cardList } from "../cards/names.ts";
import { starterCards } from "../cards/starter.ts";
import { isUnder } from "./checks/evaluate.ts";
import { answer } from "./report/answer.ts";
import { PLAIN } from "./report/style.ts";
import { type RunOptions, runScenarios } from "./run.ts";

const cards = cardList(starterCards);

function run(text: string, options?: RunOptions) {
  const [result] = runScenarios(text, "q.yaml", cards, options);
  if (!result) throw new Error("No result.");
  return result;
}

const example = (name: string) => readFileSync(new URL(`../../examples/${name}.yaml`, import.meta.url), "utf8");
const duel = (a: string, ...steps: string[]) =>
  `players: {A: {${a}}, B: {}}\nsteps:\n${steps.map((step) => `  - ${step}\n`).join("")}`;
const SHOCK = "battlefield: [Mountain], hand: [Shock]";

describe("a result", () => {
  it("shows expected against actual for each false check, and goes on", () => {
    const result = run(
      duel("battlefield: [Hill Giant]", "expect: [{card: Hill Giant, pt: 4/4}]", "expect: [{player: B, life: 3}]"),
    );
    expect(result.status).toBe("failed");
    expect(result.message).toBe(
      "q.yaml:3: Expected: Hill Giant (4/4) on the battlefield. Actual: Hill Giant (3/3).\n" +
        "q.yaml:4: Expected: B has 3 life. Actual: B has 20 life.",
    );
  });

  it.each([
    ["{triggered: Hill Giant, ability: Whenever, count: 0}", "no triggered ability of Hill Giant starts with"],
    ["{cannot: {answer: Hill Giant}}", "no question of that kind came"],
    ["{revealed: Hill Giant}", "Hill Giant has not been revealed"],
    ["{active: B, draw: true}", "the game is not a draw and it is A's turn"],
  ])("does not let %s hold by accident", (check, actual) => {
    const { checks } = run(duel("battlefield: [Hill Giant]", `expect: [${check}]`));
    expect(checks).toMatchObject([{ held: false, actual: expect.stringContaining(actual) }]);
  });

  it("fails on an illegal step, with the reason and the rule", () => {
    const result = run(duel("hand: [2 Forest]", "play: Forest", "play: Forest", "expect: [{player: A, life: 0}]"));
    expect(result).toMatchObject({ status: "failed", checks: [] });
    expect(result.message).toMatch(/^q\.yaml:4: Playing Forest is not legal\. .*305\.2/);
  });

  it("fails for a moment that is over", () => {
    expect(run(duel("", "at: turn 2", "at: turn 1 end")).message).toContain("turn 1 end has passed");
  });

  it("is invalid where two abilities could be meant", () => {
    const result = run(
      duel("battlefield: [4 Forest, {card: Walking Ballista, counters: {+1/+1: 1}}]", "activate: Walking Ballista"),
    );
    expect(result.status).toBe("invalid");
    expect(result.message).toContain('Say which with "ability"');
  });

  it("is unsupported for text that is not understood, and names the words", () => {
    const result = run(
      `cards: [{name: Odd, type_line: Sorcery, oracle_text: Juggle the moon.}]\n${duel("hand: [Odd]")}`,
    );
    expect(result.status).toBe("unsupported");
    expect(result.message).toContain("Juggle");
  });

  it("fails at the limit on events, rather than hanging", () => {
    const text = '"Whenever you gain life, you may gain 1 life.\\n{0}: You gain 1 life."';
    const result = run(
      `cards: [{name: Loop, type_line: Enchantment, oracle_text: ${text}}]\n${duel("battlefield: [Loop]", "activate: Loop")}`,
    );
    expect(result.status).toBe("failed");
    expect(result.message).toMatch(/limit/);
    expect(result.events.length).toBeLessThan(400);
  });

  it("marks an assumed answer, and warns of an unused one without failing", () => {
    const result = run(duel(`${SHOCK}, choices: [Mountian]`, "cast: Shock"));
    expect(result.status).toBe("passed");
    expect(result.events.filter(({ assumed }) => assumed).map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Assumed: A chooses the target/),
    ]);
    expect(result.warnings).toEqual([`q.yaml:1: A's answer "Mountian" was never used. Did you mean "Mountain"?`]);
  });

  it("keeps the file's order for players whose names are numbers", () => {
    expect(run("players: {2: {}, 1: {}}").board?.players.map(({ name }) => name)).toEqual(["2", "1"]);
  });

  it("has headings only for the steps in which something happened", () => {
    const text = answer(run(duel(SHOCK, "{at: turn 2 end, cast: Shock, targets: [B]}")), PLAIN);
    expect(text.match(/^Turn .*/gm)).toEqual(["Turn 2 (B), draw step", "Turn 2 (B), end step"]);
    expect(text).toContain("B: 18 life");
  });
});

describe("a cited rule", () => {
  it.each([
    ["106.12a", "106.12", true],
    ["106.12", "106", true],
    ["106.12", "106.1", false],
    ["106.1", "106.10", false],
    ["704.5aa", "704.5a", false],
  ])("%s is under %s: %s", (rule, above, expected) => {
    expect(isUnder(rule, above)).toBe(expected);
  });

  it("is read as written", () => {
    expect(run(duel("", "expect: [{cites: 106.10}]")).checks[0]?.expected).toBe("the explanation cites 106.10");
  });
});

describe("exploring", () => {
  it("says that shuffles were not varied, where the cards differ", () => {
    const shuffling = (library: string) =>
      run(duel(`library: [${library}]`, "effect: Shuffle your library. Draw a card."), { explore: 50 }).exploration;
    expect([shuffling("Forest, Shock")?.shuffled, shuffling("2 Forest")?.shuffled]).toEqual([true, undefined]);
  });

  it("finds three counters or four for Hardened Scales with Corpsejack Menace", () => {
    const { exploration } = run(example("scales-and-corpsejack"), { explore: 50 });
    expect(exploration?.complete).toBe(true);
    expect(exploration?.outcomes).toMatchObject([
      {
        choices: [expect.stringMatching(/Hardened Scales$/)],
        isAssumed: true,
        differences: [expect.stringContaining("4 +1/+1 counters")],
        checksHold: true,
      },
      {
        choices: [expect.stringMatching(/^A chooses .*Corpsejack Menace/)],
        differences: [expect.stringContaining("3 +1/+1 counters")],
      },
    ]);
  });

  it("leaves alone what the file answers", () => {
    expect(run(duel(`${SHOCK}, choices: [B]`, "cast: Shock"), { explore: 50 }).exploration?.outcomes).toHaveLength(1);
  });

  it("says when the bound stopped it", () => {
    expect(run(duel(SHOCK, "cast: Shock"), { explore: 1 }).exploration).toMatchObject({ playings: 1, complete: false });
  });
});

describe("asking why", () => {
  it("gives the printed values, then each effect by layer and timestamp", () => {
    const reasons = run(example("humility-and-opalescence"), { why: "Humility" }).why?.[0]?.reasons ?? [];
    expect(reasons.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^As printed: Humility .* Enchantment/),
      expect.stringMatching(/^Layer 4 .*timestamp 2: Opalescence/),
      expect.stringMatching(/^Layer 6 .*timestamp 1: Humility .* takes away/),
      expect.stringMatching(/^Layer 7b .*timestamp 1: Humility .* makes it 1\/1/),
      expect.stringMatching(/^Layer 7b .*timestamp 2: Opalescence .* makes it 4\/4/),
      expect.stringMatching(/^So it is .*4\/4, with no abilities/),
    ]);
    expect(reasons[3]?.rules).toEqual(["613.4b", "613.7", "613.6"]);
  });

  it("tells of an effect that does not apply", () => {
    const reasons = run(example("blood-moon-and-urborg"), { why: "Forest" }).why?.[0]?.reasons;
    expect(reasons?.[1]?.text).toMatch(/^Urborg.* does not apply to it, because Blood Moon takes that ability away/);
  });

  it("warns of a name that nothing has", () => {
    expect(run(duel(SHOCK), { why: "Shok" }).warnings).toEqual([
      'No object is called "Shok" at the end. Did you mean "Shock"?',
    ]);
  });
});
