/** Why something can't be done, where no refusal says so: found by a control, or in what did not happen. */

import type { Ability } from "../../../ir/ability.ts";
import { contains } from "../../../oracle/tree.ts";
import type { Clause, Referent } from "../../meaning.ts";
import { type Entity, entitiesIn, entitiesOf } from "../../meaning.ts";
import { eventMatches } from "../../play/match.ts";
import { entriesIn, type Trace } from "../../play/trace.ts";
import { faceOf } from "../../stage/card-facts.ts";
import { type Draft, type Placement, replacing } from "../../stage/draft.ts";
import type { Failure, Stage } from "../../stage/stage.ts";
import { focusOf } from "../facts.ts";
import type { Explanation, Obstacle } from "./attempt.ts";

const MOST_CONTROLS = 6;

interface Control {
  readonly draft: Draft;
  readonly card: Placement;
  readonly ability: Ability;
}

const forbids = (ability: Ability): boolean => contains(ability, ({ kind }) => `${kind}`.startsWith("cant"));

function ruleOf(ability: Ability): string {
  if (ability.kind === "triggered") return "603.2";
  return forbids(ability) ? "101.2" : "604.2";
}

/** The set-up without each line that says "can't", and then without each that works by itself on a card that stands by. */
function controlsFor(draft: Draft, spoken: readonly Entity[]): Control[] {
  const controls = draft.placed.flatMap((card) => {
    const { zone, printed, entity } = card;
    const isBystander = entity.key >= 0 && !spoken.some(({ key }) => key === entity.key);
    const abilities = zone === "battlefield" && !printed.card_faces ? (faceOf(entity)?.abilities ?? []) : [];
    return abilities
      .filter((each) =>
        each.kind === "triggered"
          ? isBystander
          : each.kind !== "activated" && (forbids(each) || (isBystander && each.kind === "static")),
      )
      .flatMap((ability) => {
        const lines = (printed.oracle_text ?? "").split("\n");
        const rest = lines.filter((line) => !line.toLowerCase().includes(ability.text.toLowerCase()));
        const name = `${card.name} without that`;
        const other = { name, printed: { ...printed, name, oracle_text: rest.join("\n") }, isInvented: true };
        return rest.length < lines.length ? { draft: replacing(draft, entity, () => other), card, ability } : [];
      });
  });
  return controls.sort((a, b) => Number(forbids(b.ability)) - Number(forbids(a.ability)));
}

const isOwnFailure = ({ unmet, isCertain }: Failure, draft: Draft): boolean =>
  unmet !== undefined && isCertain && !unmet.clause.negated && !draft.expected.includes(unmet);

/** No choice brings it about, and one does once one line of a card is left out. */
export const ruledOut: Explanation = (failure, { draft, clause, failures }, stage) => {
  const isRefused = failure.refusal !== undefined && failure.trace.before.has(draft.steps.length) && !clause.negated;
  if (!(isRefused || isOwnFailure(failure, draft)) || failures.some(({ isCertain }) => !isCertain)) return [];
  const known = stage.failures.length;
  const found = controlsFor(failure.trace.draft, entitiesIn(clause))
    .slice(0, MOST_CONTROLS)
    .find((each) => [...stage.check(each.draft)].length > 0);
  stage.failures.splice(known);
  if (!found) return [];
  const { card, ability } = found;
  const [text, rules] = [ability.text, [...(ability.rule ? [ability.rule] : []), ruleOf(ability)]];
  const said = entriesIn(failure.trace, failure.unmet?.span ?? draft.episode).filter(
    (each) => each.tone === "did-not" && each.text.includes(card.name) && each.rules.includes("101.2"),
  );
  return [
    { text: `${card.name} says “${text}”, and it is only that which stands in the way.`, rules },
    ...said.slice(0, 1).map((each) => ({ text: each.text, rules: each.rules })),
  ];
};

function hasTriggered({ scenes }: Trace, ability: unknown): boolean {
  return scenes.some(({ notice }) => notice.kind === "triggered" && notice.triggered.ability === ability);
}

/** The ability that would do it does not trigger (603.4), or its replacement effect does not apply. */
export const untriggered: Explanation = (failure, { draft, failures }) => {
  const { trace, unmet } = failure;
  if (!unmet || !isOwnFailure(failure, draft) || failures.some(({ isCertain }) => !isCertain)) return [];
  const focus = focusOf(trace, unmet.clause);
  return trace.entries
    .filter(({ idle, rules, about }) => {
      const ability = idle?.ability;
      const zone = unmet.clause.verb.name.split(" ").at(-1);
      if (ability?.kind === "static")
        return about.some((id) => focus.includes(id)) && contains(ability.effects, ({ to }) => to === zone);
      if (ability?.kind !== "triggered" || !rules.includes("603.4") || hasTriggered(trace, ability)) return false;
      return (
        idle !== undefined &&
        focus.includes(idle.source) &&
        contains(ability.body, ({ kind }) => kind === unmet.clause.verb.name)
      );
    })
    .slice(-1)
    .map(({ text, rules }) => ({ text, rules }));
};

/** It is supposed that something is not done, and it is done whatever is chosen, since the other option is not open. */
export function unavoidably(stage: Stage, draft: Draft, clause: Clause<Referent>): Obstacle | undefined {
  const { traces, isComplete } = stage.variations(draft, { all: true });
  const [trace] = traces;
  if (!trace || !isComplete || traces.some((each) => eventMatches(each, clause, draft.episode).length === 0))
    return undefined;
  const closed = entriesIn(trace, draft.episode).find(({ sort }) => sort === "no choice");
  return closed && { trace, reasons: [{ text: closed.text, rules: closed.rules }] };
}

/** 115.5 */
export const targetsItself: Explanation = (_failure, { clause: { verb, doer, object, other }, draft }) => {
  const [[spell], [target]] =
    verb.name === "change a target" ? [entitiesOf(object), entitiesOf(other)] : [entitiesOf(doer), entitiesOf(object)];
  const isSpell = spell?.count === 1 && faceOf(spell)?.types.some((type) => type === "Instant" || type === "Sorcery");
  const isOnlyOne = draft.placed.filter(({ name }) => name === spell?.card?.name).length === 1;
  return /^(target|change a target)$/.test(verb.name) && isSpell && isOnlyOne && spell === target
    ? [{ text: "A spell is an illegal target for itself.", rules: ["115.5"] }]
    : [];
};
