import type { RuleNumber } from "../rules/numbers.ts";
import { importedNumbers } from "../rules/renumber.ts";
import { readScenarios } from "../scenario/read/scenario.ts";
import { answer } from "../scenario/report/answer.ts";
import { reasonsIn, ruleLines, ruleQuoter } from "../scenario/report/cited-rules.ts";
import { PLAIN } from "../scenario/report/style.ts";
import type { ScenarioResult } from "../scenario/result.ts";
import { runScenario } from "../scenario/run.ts";
import { HOW_TO_IMPORT_RULES } from "../search/pages/rules-text.ts";
import { UserError } from "../text/user-error.ts";
import { currentData } from "./data.ts";
import { LONGEST_REPLY, type Reply, shortened } from "./reply.ts";
import type { Arguments } from "./tools.ts";

const MOST_SCENARIOS = 5;
const EXPLORED_GAMES = 100;
/** Messages name a place as "scenario:3", and a scenario without a title gets this one. */
const FILE = "scenario";
/** The characters kept free for the advice that ends a reply. */
const ADVICE = 200;

/** What nearly every game cites: playing, casting, paying, resolving, triggering, combat, damage, life and drawing. */
const EVERYDAY: readonly RuleNumber[] = [
  ...(["305.1", "601.2", "602.2", "118.3a", "608.2", "608.2n", "608.3", "603.2", "603.3"] as const),
  ...(["508.1", "509.1g", "510.2", "120.2b", "120.3a", "119.3", "121.1"] as const),
];

function quotedRules(result: ScenarioResult): string[] {
  const edition = currentData().rules();
  if (!edition) return [`There are no rules to quote. ${HOW_TO_IMPORT_RULES}`];
  const told = [...result.events.filter(({ routine }) => !routine), ...reasonsIn(result)];
  const cited = ruleQuoter(edition)(told);
  const common = new Set(importedNumbers(EVERYDAY, currentData().cards));
  const everyday = cited.map(({ number }) => number).filter((number) => common.has(number));
  return [
    ...ruleLines(
      cited.filter(({ number }) => !common.has(number)),
      PLAIN,
    ),
    ...(everyday.length > 0 ? [`Everyday rules, which get_rule quotes: ${everyday.join(", ")}`] : []),
  ];
}

function told(result: ScenarioResult, withRules: boolean, room: number): string {
  const title = `Status: ${result.status}${result.title === FILE ? "" : ` (${result.title})`}`;
  // The end holds the final board and the verdict.
  const story = shortened(answer({ ...result, title, note: undefined }, PLAIN), "", room / 2, room);
  const left = Math.max(0, room - story.length);
  const rules = withRules ? shortened(quotedRules(result).join("\n"), "get_rule quotes the others.", 0, left) : "";
  const advice =
    result.status === "unsupported" &&
    "The engine gives no answer with this card. Swap it for another if it is incidental, or else use get_card and get_rule.";
  const assumed =
    result.events.some(({ assumed, routine }) => assumed && !routine) &&
    'If an "Assumed" answer is not the one meant, put yours in that player\'s "choices".';
  return [story, rules, advice, assumed].filter(Boolean).join("\n\n");
}

export function playScenario({ scenario, why, whyNot, explore, rules = false }: Arguments<"run_scenario">): Reply {
  const readings = [];
  for (const reading of readScenarios(scenario, FILE)) {
    if (readings.push(reading) > MOST_SCENARIOS)
      throw new UserError(`Send at most ${MOST_SCENARIOS} scenarios at once.`);
  }
  const options = { why, whyNot, explore: explore ? EXPLORED_GAMES : undefined };
  const results = readings.map((reading) => runScenario(reading, currentData().cards, options));
  return {
    text: results.map((result) => told(result, rules, LONGEST_REPLY / results.length - ADVICE)).join("\n\n---\n"),
    data: { results: results.map(({ status, message }) => ({ status, message })) },
    // An illegal step or a false check is an answer to the question.
    isError: results.some(({ status }) => status === "invalid" || status === "unsupported"),
  };
}
