/** Answers "does X count Y?" by trying Y against the descriptions of what X's text counts. */

import { fits } from "../../engine/characteristics/evaluate/fits.ts";
import { controllerOf } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { contextFor } from "../../engine/context.ts";
import { isPlayer } from "../../engine/state/ids.ts";
import type { Ability } from "../../ir/ability.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import { supposed } from "../answer/can.ts";
import { type Conclusion, type Finding, settledBy } from "../answer/finding.ts";
import { saysText } from "../answer/grounds/card-text.ts";
import { first } from "../answer/playings.ts";
import { type Clause, type NamedCard, type Referent, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted } from "../play/denote.ts";
import { nodesIn, zonesIn } from "../stage/card-facts.ts";
import { type Draft, holdersFrom, placementOf } from "../stage/draft.ts";
import { place, placed } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { cardFor, isOfArrival, standing } from "./deeds.ts";
import { sidesOf } from "./holders.ts";
import { abilitiesIn, hasKind } from "./traits.ts";
import { samples } from "./uses.ts";

const UNTOLD = "It could not be told what that card counts.";

/** The descriptions of what is counted, or of what must exist. */
function countedBy(ability: Ability): Filter[] {
  const isCount = (node: object): node is { of: unknown } =>
    "kind" in node &&
    "of" in node &&
    ["count", "exists", "measured", "distinct", "manaSymbols"].includes(`${node.kind}`);
  const isEach = (node: object): node is Selector<"each"> => "kind" in node && node.kind === "each";
  return nodesIn(
    nodesIn(ability, isCount).map(({ of }) => of),
    isEach,
  ).map(({ filter }) => filter);
}

export const countsThings = (card: NamedCard | undefined): boolean =>
  abilitiesIn(card).some((each) => countedBy(each).length > 0);

export function countAnswer(stage: Stage, told: Draft, asked: Clause<Referent>): Conclusion {
  const [draft, clause] = supposed(stage, told, asked);
  const { agent, patient } = sidesOf(draft, clause, false);
  const card = cardFor(stage, agent.entity);
  const counts = abilitiesIn(card).flatMap((ability) => countedBy(ability).map((filter) => ({ ability, filter })));
  const isOpen = counts.some(({ filter }) => hasKind(filter, "recall", "target", "chosen", "actor", "attached"));
  // A permanent is counted where it is, and what it would count as it enters or is cast is another matter.
  const isBeforehand = counts.some(({ ability }) => ability.kind === "static" && isOfArrival(ability));
  const isItself = agent.entity.key === patient.entity.key;
  if (isOpen || clause.times?.length || draft.steps.length > 0 || (isItself && isBeforehand))
    throw new NotUnderstood(UNTOLD);
  const ready = isPermanentCard(card)
    ? standing(stage, draft, agent)
    : placed(stage, draft, agent.entity, { zone: "hand", player: agent.holder });
  // "Does it count Treasures?" is asked of either player's.
  const holders = patient.entity.whose === undefined ? holdersFrom(draft, patient.holder) : [patient.holder];
  const trials = holders.flatMap((holder) => counts.map((each) => ({ ...each, holder })));
  const findings = trials.flatMap(({ ability, filter, holder }): Finding[] => {
    const [zone = "battlefield"] = zonesIn(filter);
    const [sample] = samples(patient.entity, { filter, zone });
    if (!ready || !sample) return [];
    const [whole] = placementOf(ready, sample) ? [ready] : place(stage, ready, sample, { zone, player: holder });
    const trace = whole && stage.trace(whole);
    if (!trace?.isWhole) return [];
    const position = { game: trace.final, names: trace.names, draft: trace.draft };
    const [[source], [object]] = [denoted(position, things(agent.entity)), denoted(position, things(patient.entity))];
    if (source === undefined || object === undefined || isPlayer(source)) return [];
    const verdict = fits(contextFor(trace.final, source, controllerOf(trace.final, source), null), filter, object);
    const where =
      isItself && !isPermanentCard(card)
        ? "It is on the stack as it resolves"
        : `${nameOf(trace.final, object)} is${verdict ? "" : " not"} among what it counts`;
    const text = `${where}. ${saysText(card.name, ability)}`;
    return [
      {
        trace,
        key: `${verdict}`,
        verdict: verdict && !(isItself && zone === "hand" && !isPermanentCard(card)),
        focus: [source, object],
        scenes: [],
        reasons: [{ text, rules: [isItself && !isPermanentCard(card) ? "608.2n" : "109.2"] }],
      },
    ];
  });
  return settledBy(findings.find(({ verdict }) => verdict) ?? first(findings, UNTOLD));
}
