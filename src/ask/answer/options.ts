/** Answers "which can they…?" and "what can they…?" with each of the things that the question has in view. */
import { listed } from "../../engine/explain.ts";
import { type Clause, entitiesIn, entitiesOf, player, type Referent, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted } from "../play/denote.ts";
import type { Draft } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { canFinding, supposed } from "./can.ts";
import { askedRole } from "./facts.ts";
import { type Conclusion, settledBy } from "./finding.ts";
import { sentence } from "./say.ts";

type Bound = Clause<Referent>;

const MOST_CANDIDATES = 6;

interface Candidate {
  readonly name: string;
  readonly referent: Referent;
}

/** The players, or the cards of the question that fit the words and have no other part in the clause. */
function candidates(stage: Stage, draft: Draft, clause: Bound, asked: Referent): Candidate[] {
  if (asked.kind === "players") return asked.names.map((name) => ({ name, referent: player(name) }));
  const trace = stage.trace(draft);
  if (!trace) return [];
  const position = { game: trace.resolved, names: trace.names, draft };
  const fitting = denoted(position, asked);
  const taken = entitiesIn(clause).map(({ key }) => key);
  const isAnything = entitiesOf(asked).every(({ qualities }) => qualities.length === 0);
  const isUnnamed = (id: number): boolean =>
    trace.resolved.state.objects.some((each) => each.id === id && each.zone === "battlefield") &&
    trace.names.labelOf(trace.resolved, id) === undefined;
  if (fitting.some(isUnnamed)) throw new NotUnderstood("Which of the tokens can is not understood.");
  return draft.placed
    .filter(({ entity }) => entity.key >= 0 && !taken.includes(entity.key))
    .filter(({ entity }) => isAnything || denoted(position, things(entity)).some((id) => fitting.includes(id)))
    .map(({ entity, name }) => ({ name, referent: { kind: "things", entities: [entity], join: "and", some: 1 } }));
}

export function options(stage: Stage, draft: Draft, question: Bound): Conclusion {
  const [then, clause] = supposed(stage, draft, question);
  const role = askedRole(clause);
  const asked = role && clause[role];
  const all = asked ? candidates(stage, then, clause, asked) : [];
  if (!role || all.length === 0 || all.length > MOST_CANDIDATES)
    throw new NotUnderstood("Which ways there are is not understood.");
  const findings = all.map(({ name, referent }) => ({
    name,
    ...canFinding(stage, then, { ...clause, [role]: referent }),
  }));
  const names = (verdict: boolean): string[] =>
    findings.filter((each) => each.verdict === verdict).map(({ name }) => name);
  const [able, unable] = [names(true), names(false)];
  const shown = findings.find(({ verdict }) => verdict) ?? findings[0];
  if (!shown) throw new NotUnderstood("Which ways there are is not understood.");
  const text = sentence(
    able.length === 0
      ? `not ${listed(unable, "or")}`
      : `${listed(able)}${unable.length > 0 ? `, but not ${listed(unable, "or")}` : ""}`,
  );
  return settledBy({
    ...shown,
    key: text,
    verdict: undefined,
    text,
    reasons: findings.flatMap(({ reasons }) => reasons),
  });
}
