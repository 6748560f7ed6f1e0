/** What a clause takes for granted of its object: that it was cast, where it is, or that it can be cast. */

import { isObject } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { actorOf, type Clause, entitiesOf, type Referent } from "../meaning.ts";
import { denoted } from "../play/denote.ts";
import { isState } from "../verb.ts";
import { withSpellCast } from "./actions.ts";
import { faceOf, letsCast } from "./card-facts.ts";
import { type Draft, opponentIn, placementOf } from "./draft.ts";
import { provide } from "./provide.ts";
import type { Stage } from "./stage.ts";
import { stocked } from "./stock.ts";
import { byItself, byUnnamedEffect } from "./tell.ts";

type Bound = Clause<Referent>;

/** A spell that is cast as something resolves needs its targets and the means to pay for it, like any other. */
export function* withSpellStocked(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const { verb, object, negated } = clause;
  const [entity, second] = entitiesOf(object);
  if (verb.name !== "cascade into" || !entity || second || negated || !draft.placed.some(letsCast)) return;
  const source = faceOf(entity)?.abilities.filter(({ kind }) => kind === "spell" || kind === "static");
  const [ready] = provide(stage, draft, clause);
  const actor = ready && placementOf(ready, entity)?.player;
  for (const more of ready && actor ? stocked(stage, ready, { source, actor, isSlow: false }) : [])
    for (const told of byItself(stage, more, clause)) return yield told;
}

/** "Their Opt is countered": it has been cast. */
export function* withSpellFirst(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const [entity, second] = clause.object?.kind === "things" ? clause.object.entities : [];
  if (clause.verb.name !== "counter" || !entity?.card || second || placementOf(draft, entity) || !stage.maySupplyCause)
    return;
  const responder = actorOf(clause) ?? opponentIn(draft, draft.players[0] ?? "");
  for (const cast of withSpellCast(stage, draft, entity, responder)) yield* byUnnamedEffect(stage, cast, clause);
}

/** "Exiles it in response" is said of a card in a graveyard as of a permanent. */
export function* fromWhereItIs(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const trace =
    clause.object && !clause.from && !isState(clause.verb) && stage.maySupplyCause ? stage.trace(draft) : undefined;
  const game = draft.isResponding ? trace?.paused : trace?.resolved;
  if (!trace || !game || !clause.object || clause.verb.name !== "exile") return;
  const zones = denoted({ game, names: trace.names, draft }, clause.object)
    .filter(isObject)
    .map((id) => objectOf(game, id).zone);
  if (zones.length > 0 && zones.every((zone) => zone === "graveyard"))
    yield* byUnnamedEffect(stage, draft, { ...clause, from: "graveyard" });
}
