/** Answers "can I pitch an Island to Force of Will?" where the cost's own words leave that card out. */

import { fits } from "../../engine/characteristics/evaluate/fits.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { contextFor } from "../../engine/context.ts";
import { isObject } from "../../engine/state/ids.ts";
import { isIn, objectOf } from "../../engine/state/read.ts";
import type { Conclusion, Finding } from "../answer/finding.ts";
import { settledBy } from "../answer/finding.ts";
import { saysText } from "../answer/grounds/card-text.ts";
import { first } from "../answer/playings.ts";
import type { Clause, Referent } from "../meaning.ts";
import { things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted } from "../play/denote.ts";
import { choicesIn, zonesIn } from "../stage/card-facts.ts";
import type { Draft } from "../stage/draft.ts";
import { placementOf } from "../stage/draft.ts";
import { placed } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { isKnownAs } from "../story/discourse.ts";
import { cardFor } from "./deeds.ts";
import { sidesOf } from "./holders.ts";
import { abilitiesIn, hasKind } from "./traits.ts";
import { samples } from "./uses.ts";

const UNTOLD = "It could not be told whether that pays the cost.";

/** The clause's doer has the cost, its object is what is to pay it, and its word is how: "discard", "sacrifice". */
export function unfitCostAnswer(stage: Stage, draft: Draft, clause: Clause<Referent>): Conclusion {
  const { agent, patient } = sidesOf(draft, clause, false);
  const card = cardFor(stage, agent.entity);
  const [cost, second] = abilitiesIn(card).flatMap((ability) =>
    choicesIn(ability).flatMap(({ verb, filter }) => (verb.includes(clause.word ?? "") ? { ability, filter } : [])),
  );
  if (!cost || second || hasKind(cost.filter, "x", "count", "measured", "chosen")) throw new NotUnderstood(UNTOLD);
  const zone = zonesIn(cost.filter)[0] ?? (clause.word === "sacrifice" ? "battlefield" : "hand");
  const there = placementOf(draft, agent.entity)
    ? draft
    : placed(stage, draft, agent.entity, { zone: "hand", player: agent.holder });
  // A land has no color unless it is said to, and another kind of card may well be of the one that is asked for.
  const isLand = isKnownAs(patient.entity, { kind: "type", type: "Land" });
  const tried = isLand ? [patient.entity] : samples(patient.entity, { filter: cost.filter, zone });
  const findings = tried.map((entity): Finding => {
    const trace = stage.trace(
      placementOf(there, entity) ? there : placed(stage, there, entity, { zone, player: agent.holder }),
    );
    const position = trace?.isWhole ? { game: trace.final, names: trace.names, draft: trace.draft } : undefined;
    const [[source], [object]] = position
      ? [denoted(position, things(agent.entity)), denoted(position, things(entity))]
      : [[], []];
    if (!trace || source === undefined || object === undefined || !isObject(source) || !isObject(object))
      throw new NotUnderstood(UNTOLD);
    const game = trace.final;
    if (
      !isIn(game, object, zone) ||
      fits(contextFor(game, source, objectOf(game, source).owner, null), cost.filter, object)
    )
      throw new NotUnderstood(UNTOLD);
    const text = `${nameOf(game, object)} is not what that cost asks for. ${saysText(card.name, cost.ability)}`;
    return {
      trace,
      key: "false",
      verdict: false,
      focus: [source, object],
      scenes: [],
      reasons: [{ text, rules: ["118.3"] }],
    };
  });
  return settledBy(first(findings, UNTOLD));
}
