/** The public ways to play scenarios. */
import type { CardSource } from "../cards/printed.ts";
import { type Reading, readScenarios } from "../scenario/read/scenario.ts";
import { answer } from "../scenario/report/answer.ts";
import { PLAIN } from "../scenario/report/style.ts";
import type { ScenarioResult } from "../scenario/result.ts";
import { runScenario as play } from "../scenario/run.ts";
import { UserError } from "../text/user-error.ts";
import { checkedCount, checkedOptions, checkedSource, checkedText } from "./arguments.ts";

export interface ScenarioOptions {
  /** The name by which messages call the text. */
  readonly file?: string;
  /** Tells how the objects of this name came to be what they are at the end. */
  readonly why?: string;
  /** Tells why each ability of the card of this name did not trigger or apply. */
  readonly whyNot?: string;
  /** Tries the other answers to what the scenario leaves open, in at most this many playings. */
  readonly explore?: number;
}

export function scenarioText(scenario: string | object): string {
  if (scenario instanceof Uint8Array) throw new UserError('Give the scenario as text: read its file as "utf8".');
  return typeof scenario === "string" ? scenario : JSON.stringify(scenario ?? null, null, 1);
}

function readings(scenario: string | object, options: ScenarioOptions): Generator<Reading> {
  const {
    file = "scenario",
    why = "",
    whyNot = "",
  } = checkedOptions(options, "a scenario", {
    file: true,
    why: true,
    whyNot: true,
    explore: true,
  });
  checkedText(file, '"file"');
  checkedText(why, '"why"');
  checkedText(whyNot, '"whyNot"');
  return readScenarios(scenarioText(scenario), file);
}

function played(reading: Reading, cards: CardSource, { why, whyNot, explore }: ScenarioOptions): ScenarioResult {
  return play(reading, checkedSource(cards), { why, whyNot, explore: checkedCount(explore, "explore") });
}

/** Plays a scenario, given as YAML or as an object. What is wrong with it is in the result's `status` and `message`. */
export function runScenario(
  scenario: string | object,
  cards: CardSource,
  options: ScenarioOptions = {},
): ScenarioResult {
  const [first, second] = readings(scenario, options);
  if (!first || second) throw new UserError("There is more than one scenario here. Use runScenarios.");
  return played(first, cards, options);
}

/** Plays each scenario of a file. */
export function runScenarios(
  scenarios: string | object,
  cards: CardSource,
  options: ScenarioOptions = {},
): ScenarioResult[] {
  return Array.from(readings(scenarios, options), (reading) => played(reading, cards, options));
}

/** The result as `judgecall run` prints it. */
export function explain(result: ScenarioResult): string {
  return answer(result, PLAIN);
}
