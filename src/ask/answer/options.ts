/** Answers "which can they…?" and "what can they…?" with each of the things that the question has in view. */

import { listed } from "../../engine/characteristics/words/names.ts";
import { type Clause, entitiesIn, entitiesOf, player, type Referent, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted } from "../play/denote.ts";
import type { Draft } from "../stage/draft.ts";
import { placementOf } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { attempted, canFinding, supposed } from "./can.ts";
import { askedRole } from "./facts.ts";
import { type Conclusion, settledBy } from "./finding.ts";
import { obstacleTo } from "./obstacles/find.ts";
import { sentence } from "./say.ts";

type Bound = Clause<Referent>;

const MOST_CANDIDATES = 6;
const MOST_X = 12;

interface Candidate {
  readonly name: string;
  readonly referent: Referent;
}

/** The players, or the cards of the question that fit the words and have no other part in the clause. */
function candidates(stage: Stage, draft: Draft, clause: Bound, asked: Referent): Candidate[] {
  if (asked.kind === "players") return asked.names.map((name) => ({ name, referent: player(name) }));
  const [card] = entitiesOf(asked);
  // "Which half of it?"
  if (card?.card?.printed.card_faces && entitiesOf(asked).length === 1)
    return card.card.printed.card_faces.map(({ name }) => ({
      name,
      referent: things({ ...card, card: card.card && { ...card.card, name } }),
    }));
  // "Which of them?"
  const group = entitiesOf(asked).flatMap((entity) => placementOf(draft, entity) ?? []);
  if (group.length > 0)
    return group.map(({ entity, name }) => ({
      name,
      referent: { kind: "things", entities: [entity], join: "and", some: 1 },
    }));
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

function valuesOfX(stage: Stage, draft: Draft, clause: Bound): Conclusion {
  const findings = Array.from({ length: MOST_X + 1 }, (_, x) => {
    const known = stage.failures.length;
    const { done } = attempted(stage, draft, { ...clause, manner: { ...clause.manner, x } });
    const failures = stage.failures.slice(known);
    if (!done && (failures.length === 0 || failures.some(({ isCertain }) => !isCertain)))
      throw new NotUnderstood("There are too many ways in which this could go to try them all.");
    return { x, done };
  });
  const able = findings.filter(({ done }) => done).map(({ x }) => x);
  const from = (findings.findLast(({ done }) => !done)?.x ?? -1) + 1;
  const [least] = able;
  if (least === undefined) {
    const { trace, refusal } = stage.failures.findLast((each) => each.refusal?.rules.includes("107.3b")) ?? {};
    if (!trace || !refusal) throw new NotUnderstood("No value of X was found with which that can be done.");
    return settledBy({ trace, key: "None.", text: "None.", focus: [], scenes: [], reasons: [refusal] });
  }
  const values = [
    ...able.filter((x) => x < from).map(String),
    ...(from <= MOST_X ? [`${from} or more (tried up to ${MOST_X})`] : []),
  ];
  const text = `X can be ${listed(values, "or")}.`;
  const finding = canFinding(stage, draft, { ...clause, manner: { ...clause.manner, x: least } });
  return settledBy({ ...finding, key: text, verdict: undefined, text, rules: ["107.3a"] });
}

export function options(stage: Stage, draft: Draft, question: Bound): Conclusion {
  const [then, clause] = supposed(stage, draft, question);
  if (clause.wordIsAsked && "stacks" in clause.verb) return valuesOfX(stage, then, { ...clause, wordIsAsked: false });
  const role = askedRole(clause);
  const asked = role && clause[role];
  const all = asked ? candidates(stage, then, clause, asked) : [];
  if (!role || all.length === 0 || all.length > MOST_CANDIDATES)
    throw new NotUnderstood("Which ways there are is not understood.");
  const attempts = all.map(({ name, referent }) => {
    const one = { ...clause, [role]: referent };
    return { name, one, ...attempted(stage, then, one) };
  });
  // Where the story lets it be done with one, that no choice in it does so with another needs no rule against it.
  const model = attempts.find(({ done }) => done?.steps.length === then.steps.length);
  const findings = attempts.map(({ name, one, done, ...attempt }) => {
    const isNeverOffered =
      !done &&
      attempt.failures.length > 0 &&
      attempt.failures.every(({ isCertain, unmet }) => isCertain && unmet) &&
      !obstacleTo(stage, attempt);
    return model && isNeverOffered
      ? { name, ...canFinding(stage, then, model.one), verdict: false, reasons: [] }
      : { name, ...canFinding(stage, then, one) };
  });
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
