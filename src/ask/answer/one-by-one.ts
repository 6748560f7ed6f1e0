/** Answers "which of these cards…?" for a list of cards that the story has not placed, with a game for each. */

import { listed } from "../../engine/characteristics/words/names.ts";
import { type Clause, type Referent, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { type Draft, placementOf } from "../stage/draft.ts";
import { placed } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { reasonsFor } from "./because.ts";
import { askedRole } from "./facts.ts";
import { type Conclusion, settledBy } from "./finding.ts";
import { first } from "./playings.ts";
import { sentence } from "./say.ts";

type Bound = Clause<Referent>;

const MOST_LISTED = 15;

/** Undefined if the question offers no such list. */
export function oneByOne(
  stage: Stage,
  draft: Draft,
  clause: Bound,
  answer: (ready: Draft, one: Bound) => Conclusion,
): Conclusion | undefined {
  const role = askedRole(clause);
  const asked = role && clause[role];
  const cards = asked?.kind === "things" && asked.wanted === "which" && asked.join === "and" ? asked.entities : [];
  if (!role || cards.length < 2 || cards.some((each) => !each.card || placementOf(draft, each))) return undefined;
  if (cards.length > MOST_LISTED) throw new NotUnderstood(`A question may list at most ${MOST_LISTED} cards.`);
  const findings = cards.map((entity) => {
    const isSpell = entity.card && !isPermanentCard(entity.card) && isState(clause.verb);
    const ready = isSpell ? placed(stage, draft, entity, { zone: "hand", player: draft.players[0] ?? "" }) : draft;
    const { finding, outcomes } = answer(ready, { ...clause, [role]: things(entity) });
    if (finding.verdict === undefined || outcomes.length > 0)
      throw new NotUnderstood(`There is no plain yes or no for ${entity.card?.name}. Ask about it by itself.`);
    return { name: entity.card?.name ?? "", finding };
  });
  const [so = [], notSo = []] = [true, false].map((verdict) =>
    findings.filter(({ finding }) => finding.verdict === verdict),
  );
  const names = (some: typeof findings, join: "and" | "or"): string =>
    listed(
      some.map(({ name }) => name),
      join,
    );
  const text = sentence(
    so.length === 0
      ? "none of them"
      : notSo.length === 0
        ? "all of them"
        : `${names(so, "and")}, but not ${names(notSo, "or")}`,
  );
  const shown = [...notSo, ...so];
  const reasons = shown.flatMap(({ name, finding }) =>
    (reasonsFor(stage, [finding]).deciding[0] ?? [])
      .slice(0, 1)
      .map(({ text: why, rules }) => ({ text: why.includes(name) ? why : `${name}: ${why}`, rules })),
  );
  const { trace, rules } = first(shown, "Nothing is asked.").finding;
  return settledBy({ trace, key: text, text, focus: [], scenes: [], reasons, rules });
}
