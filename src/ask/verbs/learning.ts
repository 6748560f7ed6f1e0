import type { Decision } from "../../engine/decisions/ask.ts";
import { words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import type { Finding } from "../answer/finding.ts";
import { whether } from "../answer/playings.ts";
import { question, time } from "../grammar/categories.ts";
import { type AskedAgain, type Clause, type Question, type Referent, SUBJECT, type Time } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { eventMatches } from "../play/match.ts";
import type { Scene, Trace } from "../play/trace.ts";
import type { EventVerb } from "../verb.ts";
import { RESOLVE } from "./core.ts";
import { UNCLEAR_MOMENT } from "./windows.ts";

/** Whether a player can act between learning of another's choice and what comes of it. */

type Bound = Clause<Referent>;
type Sort = (scene: Scene) => boolean;

const choosing =
  (is: (decision: Decision) => boolean): Sort =>
  ({ notice }) =>
    notice.kind === "chose" && is(notice.decision);
const purposeOf = (decision: Decision): string => ("purpose" in decision ? decision.purpose : decision.kind);
const isFor = (purposes: RegExp): Sort => choosing((decision) => purposes.test(purposeOf(decision)));

const learnt = words<Sort>({
  "(target|targets)": isFor(/^target$/),
  "name|color|type": isFor(/^(word|cardName)$/),
  mode: isFor(/^modes$/),
  "card|hand": (scene) =>
    (scene.notice.kind === "events" && scene.notice.moment.events.some(({ kind }) => kind === "reveal")) ||
    isFor(/^choose$/)(scene),
  choice: choosing((decision) => !decision.forced && /^(word|cardName|choose|may|effect)$/.test(purposeOf(decision))),
});

function findingIn(trace: Trace, { times = [], purposes }: Bound, isLearnt: Sort): Finding {
  const [limit] = times.flatMap((time) => (time.kind === "before" ? time.clause : []));
  const start = trace.scenes.findIndex((scene) => scene.step >= 0 && isLearnt(scene));
  const ends = limit
    ? eventMatches(trace, { ...limit, doer: limit.verb === RESOLVE ? undefined : limit.doer }, { from: 0 })
    : [];
  const end = ends.map(({ scene }) => (scene ? trace.scenes.indexOf(scene) : -1)).find((at) => at >= start);
  if (start < 0 || end === undefined || times.length > 1) throw new NotUnderstood(UNCLEAR_MOMENT);
  const verdict = trace.scenes.slice(start, end).some(({ notice }) => notice.kind === "passes");
  // That they have priority does not show that they can do that with it.
  if (verdict && purposes) throw new NotUnderstood(UNCLEAR_MOMENT);
  const reason = verdict
    ? { text: "Each player gets priority between the two.", rules: ["117.3b", "117.4"] }
    : { text: "Both are part of one resolution, during which no player gets priority.", rules: ["117.2e", "608.2d"] };
  return { trace, key: `${verdict}`, verdict, focus: [], scenes: [], reasons: [reason] };
}

function afterLearning(asked: Question | AskedAgain, isLearnt: Sort, limit: Time): Question | undefined {
  if (!("clause" in asked) || asked.clause.times?.length || asked.clause.negated || limit.kind !== "before")
    return undefined;
  const { subject, ...deed } = asked.clause;
  const isOfPriority = /^(get priority|respond)$/.test(deed.verb.name) && !deed.object;
  const takesPriority =
    asked.kind === "can" &&
    /^(cast|activate|use)$/.test((deed.details?.[0] && !("stacks" in deed.verb) ? deed.details[0] : deed).verb.name);
  const verb: EventVerb = {
    name: "act after learning",
    roles: {},
    says: "{player} acts then",
    seenIn: () => [],
    answers: (stage, draft, clause) => whether(stage, draft, (trace) => findingIn(trace, clause, isLearnt)),
  };
  return isOfPriority || takesPriority
    ? {
        kind: "can",
        clause: { verb, subject, doer: SUBJECT, times: [limit], purposes: isOfPriority ? undefined : [deed] },
      }
    : undefined;
}

export const learningWords: Text = [
  rule(
    question,
    t`${question} (after|once) (hearing|seeing|learning) [the|their|its|that] [chosen|revealed] ${learnt} [and] ${time}`,
    afterLearning,
  ),
];
