/** The verbs of questions about one card against another. Each is answered by a trial of `pairs/`. */

import { memoized } from "../../../text/memoized.ts";
import type { Conclusion } from "../../answer/finding.ts";
import { settledBy } from "../../answer/finding.ts";
import type { Clause, Referent } from "../../meaning.ts";
import { entitiesOf, things } from "../../meaning.ts";
import { NotUnderstood } from "../../not-understood.ts";
import { countAnswer } from "../../pairs/counting.ts";
import { reachAnswer } from "../../pairs/reaching.ts";
import { affectAnswer, forbidAnswer, increaseAnswer, stopAnswer } from "../../pairs/stopping.ts";
import { unfitCostAnswer } from "../../pairs/unfit-cost.ts";
import { usesOf } from "../../pairs/uses.ts";
import type { Draft } from "../../stage/draft.ts";
import type { Stage } from "../../stage/stage.ts";
import type { EventVerb } from "../../verb.ts";

type Answer = (stage: Stage, draft: Draft, clause: Clause<Referent>) => Conclusion;

/** "Does it stop Treasures and Sol Ring?" is tried with each, and answered if they agree. */
function forEach(answer: Answer, stage: Stage, draft: Draft, clause: Clause<Referent>): Conclusion {
  const { object, verb } = clause;
  const [first, ...others] =
    object?.kind === "things" && /^(stop|bear on|increase)$/.test(verb.name) ? object.entities : [];
  if (!first || others.length === 0) return answer(stage, draft, clause);
  const one = answer(stage, draft, { ...clause, object: things(first) });
  const rest = others.map((each) => answer(stage, draft, { ...clause, object: things(each) }).finding);
  if (one.finding.verdict === undefined || rest.some(({ verdict }) => verdict !== one.finding.verdict))
    throw new NotUnderstood("The answer is not the same for each of those. Ask about one at a time.");
  return {
    ...one,
    finding: { ...one.finding, reasons: [one.finding, ...rest].flatMap(({ reasons }) => reasons.slice(0, 1)) },
  };
}

/** A verb that is only asked about, of a card as its doer. Negated, it asks the opposite: "does Y get around X?". */
function tried(name: string, says: string, answer: Answer): EventVerb {
  return {
    name,
    roles: { doer: { wants: "object" }, object: { wants: "object" }, other: { wants: "creature" } },
    says: `{source} ${says} {object}`,
    seenIn: () => [],
    ways: () => [],
    answers(stage, draft, clause) {
      const { finding, ...rest } = forEach(answer, stage, draft, clause);
      const verdict = clause.negated && finding.verdict !== undefined ? !finding.verdict : finding.verdict;
      return { ...rest, finding: { ...finding, verdict } };
    },
  };
}

export const STOP = tried("stop", "stops", stopAnswer);
export const INCREASE = tried("increase", "gets more out of", increaseAnswer);
export const FORBID = { ...tried("forbid", "", forbidAnswer), says: "{source} keeps this from being possible" };
export const PAY_FOR = tried("reach", "can be paid for with", unfitCostAnswer);
export const COUNT = tried("count", "counts", countAnswer);
export const BEAR_ON = tried("bear on", "affects", affectAnswer);

/** "How does X work with tokens?" is answered with the difference that it makes, if it makes one. */
export const EXPLAIN = tried("bear on", "affects", (stage, draft, clause) => {
  const { finding } = affectAnswer(stage, draft, clause);
  if (!finding.verdict) throw new NotUnderstood("Nothing was found by which they bear on each other.");
  return settledBy({ ...finding, verdict: undefined });
});

export const reaching = memoized(
  (outcome: EventVerb): EventVerb =>
    tried("reach", `can ${outcome.name}`, (stage, draft, clause) => reachAnswer(stage, draft, clause, "done", outcome)),
);
export const HIT = tried("hit", "can be used on", (stage, draft, clause) => reachAnswer(stage, draft, clause, "aimed"));
export const WORK_ON = tried("work on", "works on", (stage, draft, clause) =>
  reachAnswer(stage, draft, clause, "done"),
);

/** What a card "gets" is what it finds in a library or a graveyard, if it looks there, and not what else it is aimed at. */
export const BRING = tried("work on", "works on", (stage, draft, clause) => {
  const zones = usesOf(entitiesOf(clause.doer)[0]?.card).map(({ zone }) => zone);
  const hidden = new Set(zones.filter((zone) => zone === "library" || zone === "graveyard"));
  const from = clause.from ?? (hidden.size === 1 && zones.includes("battlefield") ? [...hidden][0] : undefined);
  return reachAnswer(stage, draft, { ...clause, from }, "done");
});
export const SPARE = tried("work on", "works on", (stage, draft, clause) =>
  reachAnswer(stage, draft, { ...clause, negated: undefined }, "done"),
);

export const isTrial = ({ verb }: Clause): boolean =>
  /^(stop|increase|forbid|count|bear on|reach|hit|work on)$/.test(verb.name);
