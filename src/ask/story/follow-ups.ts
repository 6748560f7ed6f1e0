/** Short questions that lean on the one before: "If so, when?", "What about Shock?". */

import type { Time } from "../meaning.ts";
import { type Clause, type FollowUp, type Noun, player, type Question, type Referent, ROLES } from "../meaning.ts";
import { isState, type Role } from "../verb.ts";
import { isPermanentCard } from "./discourse.ts";

type Bound = Clause<Referent>;

function particulars(
  of: Extract<FollowUp, { kind: "particulars" }>["of"],
  { verb, object }: Bound,
): Partial<Bound> | undefined {
  if (of === "how much" && verb.says.includes("{amount")) return { amount: "asked" };
  if (isState(verb)) return undefined;
  if (of === "where") return verb.says.includes("{word:in") ? { word: undefined, wordIsAsked: true } : undefined;
  if (of === "when") return { timing: "when" };
  if (of === "how often") return { repeats: "asked" };
  return object?.kind === "things" && object.entities.every(({ card }) => !card)
    ? { object: { ...object, wanted: of === "which" ? "which" : "how many" } }
    : undefined;
}

/** What the other times of a question told is part of the story once it has been answered. */
const timesLeft = ({ times }: Bound): Bound["times"] =>
  times?.filter((time) => !("clause" in time) || time.kind === "before");

/** "How many cards does each player draw?" asks it of one after another, and not for the sum. */
export function oneForEach(said: Question, bound: Question<Referent>): Question<Referent>[] {
  if (said.kind !== "whether" || bound.kind !== "whether") return [bound];
  const { clause } = bound;
  const role = ROLES.find((each) => said.clause[each]?.kind === "subject");
  const subject = role && clause[role];
  const isCounted =
    clause.amount === "asked" || (clause.object?.kind === "things" && clause.object.wanted === "how many");
  if (!role || subject?.kind !== "players" || subject.join !== "and" || subject.names.length < 2 || !isCounted)
    return [bound];
  if (clause.times?.some(({ kind }) => kind === "in total")) return [bound];
  return subject.names.map((name, at) => ({
    ...bound,
    clause: { ...clause, [role]: player(name), times: at === 0 ? clause.times : timesLeft(clause) },
  }));
}

/** `said` is the last question as it was read, and `last` as it was bound. Every answer says why, so that adds nothing. */
export function followedUp(
  followUp: FollowUp,
  said: Question,
  last: Question<Referent>,
  bind: (noun: Noun, role: Role) => Referent,
  bindTime: (time: Time) => Time<Referent>,
): Question<Referent> | undefined {
  if (followUp.kind === "what about then") {
    const times = followUp.times.map(bindTime);
    return "clause" in last
      ? { ...last, clause: { ...last.clause, times } }
      : "times" in last
        ? { ...last, times }
        : undefined;
  }
  if (followUp.kind === "particulars" && followUp.of === "must")
    return "clause" in last ? { kind: "must", clause: { ...last.clause, times: timesLeft(last.clause) } } : undefined;
  if (followUp.kind === "particulars" && followUp.of === "why") return last;
  if (followUp.kind === "what about" && last.kind === "aspects")
    return { ...last, of: bind(followUp.subject, { wants: "permanent" }) };
  // "Can they counter it with Negate? What about Cancel?"
  if (
    followUp.kind === "what about" &&
    followUp.subject.kind === "thing" &&
    followUp.subject.card &&
    !isPermanentCard(followUp.subject.card) &&
    last.kind === "can" &&
    last.clause.means
  )
    return { ...last, clause: { ...last.clause, means: bind(followUp.subject, {}) } };
  if (!("clause" in last && "clause" in said) || last.kind !== "whether") return undefined;
  const { clause } = last;
  if (followUp.kind === "particulars") {
    const changes = particulars(followUp.of, clause);
    return changes && { ...last, clause: { ...clause, ...changes } };
  }
  const role = ROLES.find((each) => said.clause[each]?.kind === "subject");
  const next = role && bind(followUp.subject, clause.verb.roles[role] ?? {});
  // It takes the place of the subject only if it could take no other.
  const alike = ROLES.filter(
    (each) => clause[each] && (clause[each].kind === "players") === (next?.kind === "players"),
  );
  return role && alike.length === 1 && alike[0] === role
    ? { ...last, clause: { ...clause, times: timesLeft(clause), [role]: next } }
    : undefined;
}
