/** Moments at which players often want to act and can't: as something resolves, and before a new permanent is used. */

import { nameOf } from "../../engine/characteristics/words/names.ts";
import { isObject } from "../../engine/state/ids.ts";
import { isIn, objectsIn } from "../../engine/state/read.ts";
import { oneOf } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { canFinding, supposed } from "../answer/can.ts";
import { type Conclusion, settledBy } from "../answer/finding.ts";
import { bareNoun, predicate, question, someone, whose } from "../grammar/categories.ts";
import { delegated } from "../grammar/clauses.ts";
import { isAble } from "../grammar/modals.ts";
import {
  type AskedAgain,
  actorOf,
  type Clause,
  entitiesOf,
  type Noun,
  player,
  playersOf,
  type Question,
  type Referent,
  SUBJECT,
} from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted } from "../play/denote.ts";
import { scenesIn, type Trace } from "../play/trace.ts";
import { letsCast } from "../stage/card-facts.ts";
import { activeIn, settled } from "../stage/clock.ts";
import type { Draft } from "../stage/draft.ts";
import { placementOf } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import type { EventVerb } from "../verb.ts";
import { isAboutToResolve, RESOLVE } from "./core.ts";

type Bound = Clause<Referent>;

export const UNCLEAR_MOMENT = "It is not clear which moment is asked about.";

function noWindow(trace: Trace, text: string, ...rules: string[]): Conclusion {
  return settledBy({ trace, key: "false", verdict: false, focus: [], scenes: [], reasons: [{ text, rules }] });
}

/** 608.2g: only what the spell or ability itself tells or allows is done then. */
function whileResolving(stage: Stage, draft: Draft, { object, purposes: [deed] = [] }: Bound): Conclusion {
  if (!deed || (deed.object?.kind === "ability" && deed.object.which.sort === "mana"))
    throw new NotUnderstood(UNCLEAR_MOMENT);
  const clause: Bound = { ...deed, times: [{ kind: "as", clause: { verb: RESOLVE, object } }] };
  const [then] = supposed(stage, draft, clause);
  const finding = canFinding(stage, then, clause);
  const added = finding.trace.draft.steps.slice(then.steps.length).filter(({ by }) => by !== undefined);
  if (!finding.verdict || added.length === 0) return settledBy(finding);
  const mayAllow = draft.placed.some(letsCast);
  if (mayAllow && deed.verb.name === "cast") throw new NotUnderstood(UNCLEAR_MOMENT);
  if (added.some(({ ability }) => /Add\b/.test(String(ability)))) throw new NotUnderstood(UNCLEAR_MOMENT);
  const text =
    "No player has priority while a spell or ability resolves, and this one does not let that be done as part of it.";
  return noWindow(stage.trace(then) ?? finding.trace, text, "117.2e", "608.2g");
}

/** 117.3b: the active player is the first to get priority once their permanent has entered. */
function beforeActivation(stage: Stage, draft: Draft, clause: Bound): Conclusion {
  const { object, other, purposes: [deed] = [] } = clause;
  const trace = stage.trace(draft);
  const [holder] = playersOf(other);
  if (!trace || !object || !deed || holder !== activeIn(trace.paused) || holder === actorOf(clause))
    throw new NotUnderstood(UNCLEAR_MOMENT);
  const thereIn = (game: Trace["paused"]): number[] =>
    denoted({ game, names: trace.names, draft }, object).filter((id) => isObject(id) && isIn(game, id, "battlefield"));
  const [id] = thereIn(trace.resolved);
  const hasWindow = scenesIn(trace, draft.episode).some(
    ({ notice, game }) => notice.kind === "passes" && objectsIn(game, "stack").length > 0 && thereIn(game).length > 0,
  );
  if (
    id === undefined ||
    hasWindow ||
    draft.steps.at(-1)?.cast === undefined ||
    deed.verb.roles.object?.wants === "spell" ||
    !canFinding(stage, draft, deed).verdict
  )
    throw new NotUnderstood(UNCLEAR_MOMENT);
  const text = `Once ${nameOf(trace.resolved, id)} has entered, ${holder} gets priority first, and can activate it before anyone else can act.`;
  return noWindow(trace, text, "117.3b", "117.1b");
}

/** 117.3b: once the story's last spell has resolved, the active player has priority before anyone else. */
function firstToAct(stage: Stage, draft: Draft, clause: Bound): Conclusion {
  const { other, purposes: [deed, rival] = [] } = clause;
  const ready = settled(stage, draft);
  const trace = stage.trace(ready);
  const [asker, holder] = [actorOf(clause), playersOf(other)[0]];
  const resolutions = stage
    .trace(draft)
    ?.scenes.filter((each) => each.step >= draft.steps.length && isAboutToResolve(each));
  // What is to be cast again can't be answered sooner, since it is on the stack until then.
  const isRecast =
    entitiesOf(rival?.object).some((entity) => placementOf(draft, entity)?.label === draft.steps.at(-1)?.cast) &&
    deed?.verb.name !== "counter" &&
    deed?.verb.name !== "cast";
  const isJustResolved = (isRecast || draft.resolvesAfter === draft.steps.length) && resolutions?.length === 1;
  const active = trace && activeIn(trace.paused);
  const first = active === asker ? deed : rival;
  if (!trace || !isJustResolved || !first || asker === holder || ![asker, holder].includes(active))
    throw new NotUnderstood(UNCLEAR_MOMENT);
  const able = canFinding(stage, ready, { ...first, doer: player(active ?? "") });
  if (!able.verdict || able.trace.draft.steps.length > ready.steps.length + 1) throw new NotUnderstood(UNCLEAR_MOMENT);
  const text = `Once that has resolved, ${active} gets priority first, as the active player, and can act before anyone else.`;
  const verdict = active === asker;
  return settledBy({
    trace,
    key: `${verdict}`,
    verdict,
    focus: [],
    scenes: [],
    reasons: [{ text, rules: ["117.3b"] }],
  });
}

/** These are only asked about. The one purpose is what the player would do. */
const ACT_MEANWHILE: EventVerb = {
  name: "act as it resolves",
  roles: { object: { wants: "spell" } },
  says: "{player} acts as {object} resolves",
  seenIn: () => [],
  answers: whileResolving,
};
const ACT_FIRST: EventVerb = {
  ...ACT_MEANWHILE,
  name: "act first",
  roles: { object: { wants: "permanent" } },
  answers: beforeActivation,
};

/** The second purpose is what the other player would do. */
const ACT_SOONER: EventVerb = { ...ACT_MEANWHILE, name: "act sooner", roles: {}, answers: firstToAct };

function within(asked: Question | AskedAgain, window: Omit<Clause, "subject">): Question | undefined {
  if (asked.kind !== "can" || asked.clause.times?.length || asked.clause.sequels) return undefined;
  const { subject, ...deed } = asked.clause;
  const takesPriority = "stacks" in deed.verb || (deed.means !== undefined && window.verb === ACT_FIRST);
  return takesPriority && deed.doer === SUBJECT
    ? { kind: "can", clause: { ...window, subject, doer: SUBJECT, purposes: [deed] } }
    : undefined;
}

const resolution = oneOf<Noun>(
  t`(while|as) ${bareNoun} (be resolving|resolve|be in the middle of resolving)`,
  t`(during|in the middle of|partway through) the resolution of ${bareNoun}`,
  t`(during|in the middle of|partway through) ${whose} resolution`,
  t`(after|once) ${bareNoun} [have] (start|begin) (to resolve|resolving)`,
);

export const windows: Text = [
  specific(
    rule(question, t`${question} ${resolution}`, (asked, object) => within(asked, { verb: ACT_MEANWHILE, object })),
  ),
  specific(
    rule(question, t`${resolution} ${question}`, (object, asked) => within(asked, { verb: ACT_MEANWHILE, object })),
  ),
  rule(question, t`${question} before ${someone} ${isAble} (activate|use) ${bareNoun}`, (asked, other, _able, object) =>
    within(asked, { verb: ACT_FIRST, other, object: object.kind === "ability" ? object.of : object }),
  ),
  rule(question, t`${question} before ${someone} ${isAble} ${predicate}`, (asked, other, _able, rival) => {
    if (
      asked.kind !== "can" ||
      asked.clause.times?.length ||
      asked.clause.sequels ||
      !("stacks" in rival.verb || rival.means)
    )
      return undefined;
    const { subject, ...deed } = asked.clause;
    return {
      kind: "can",
      clause: { verb: ACT_SOONER, subject, doer: SUBJECT, other, purposes: [deed, delegated(other, rival)] },
    };
  }),
];
