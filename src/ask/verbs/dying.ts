/** Permanents that die, are destroyed or are sacrificed. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import type { Id } from "../../engine/state/ids.ts";
import type { Text } from "../../oracle/declarations.ts";
import { happening, transitive } from "../grammar/frames.ts";
import type { Clause, Referent } from "../meaning.ts";
import { entitiesOf } from "../meaning.ts";
import type { Scene } from "../play/trace.ts";
import { activating } from "../stage/actions.ts";
import { hasCost } from "../stage/card-facts.ts";
import type { Draft } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { byItself, inGeneralWays } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { ACTIVATE } from "./casting.ts";
import { PERMANENT } from "./core.ts";
import { DAMAGE, LOSE_GAME } from "./life.ts";
import { movedBy, moves } from "./zone-changes.ts";

export const DIE: EventVerb = {
  name: "die",
  roles: { object: { wants: "creature", zones: ["battlefield"] } },
  says: "{object} dies",
  rule: "700.4",
  seenIn: (scene) =>
    moves(({ from, to }) => from === "battlefield" && to === "graveyard")(scene).flatMap((seen) => {
      const killers = seen.source === undefined ? killersOf(scene, seen.object) : [];
      return killers.length > 0 ? killers.map((source) => ({ ...seen, source })) : seen;
    }),
  effect: () => "Put target permanent into its owner's graveyard.",
  ofPlayers: LOSE_GAME,
};

/** State-based actions do the killing, on behalf of what has just resolved, or else of the damage that was last dealt to it. */
function killersOf(scene: Scene, victim: Id | undefined): Id[] {
  if (scene.cause !== undefined) return [scene.cause];
  for (let then = scene.earlier; then && then.notice.kind !== "passes"; then = then.earlier) {
    const sources = DAMAGE.seenIn(then).flatMap(({ source, other }) => (other === victim ? (source ?? []) : []));
    if (sources.length > 0) return sources;
  }
  return [];
}

const KILL: EventVerb = {
  ...DIE,
  name: "kill",
  roles: { object: PERMANENT },
  seenIn: (scene) =>
    DIE.seenIn(scene).map(({ source, player, ...seen }) => ({
      ...seen,
      source,
      player: source === undefined ? player : controllerOf(scene.game, source),
    })),
  effect: () => "Destroy target permanent.",
};

export const DESTROY: EventVerb = {
  ...KILL,
  name: "destroy",
  says: "{object} is destroyed",
  rule: "701.8a",
  seenIn: movedBy("destroy"),
  ofPlayers: undefined,
};

/** "Sacrifices Mogg Fanatic" names the cost of an ability, and means that it is activated. */
function* sacrificing(stage: Stage, draft: Draft, clause: Clause<Referent>): Generator<Draft> {
  const { object, means, negated } = clause;
  const [entity, second] = entitiesOf(object);
  const word = ["sacrifice this", `sacrifice ${entity?.card?.name.split(",")[0]?.toLowerCase()}`].find((each) =>
    hasCost(entity?.card, each),
  );
  if (
    word &&
    !second &&
    (entity?.count === 1 || (object?.kind === "things" && object.some === 1)) &&
    !(means ?? negated)
  ) {
    yield* byItself(stage, draft, clause);
    yield* activating(stage, draft, {
      ...clause,
      verb: ACTIVATE,
      object: { kind: "ability", of: object, which: { word } },
    });
  }
  if (word && !(means ?? negated) && (second || (entity?.count ?? 0) > 1) && object?.kind === "things") {
    const each = object.entities.flatMap((one) =>
      Array.from({ length: one.count ?? 0 }, (): Referent => ({ ...object, entities: [one], some: 1 })),
    );
    const deeds = each.slice(0, object.some).map((one) => ({
      ...clause,
      object: { kind: "ability", of: one, which: { word } } as const,
      verb: ACTIVATE,
      times: undefined,
    }));
    if (deeds.length > 0) yield* stage.tellAll(draft, deeds);
  }
  yield* inGeneralWays(stage, draft, clause);
}

export const SACRIFICE: EventVerb = {
  name: "sacrifice",
  roles: { object: { wants: "permanent", zones: ["battlefield"] } },
  says: "{player} sacrifices {object}",
  rule: "701.21a",
  seenIn: movedBy("sacrifice"),
  ways: sacrificing,
  effect: () => "Target permanent's controller sacrifices it.",
};

export const dyingVerbs: Text = [
  happening(DIE, "die"),
  transitive(KILL, "kill"),
  transitive(DESTROY, "destroy"),
  transitive(SACRIFICE, "sacrifice|sac"),
];
