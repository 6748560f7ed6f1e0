/** Events that were proposed and then changed by a replacement effect (614.1). */

import { contains } from "../../oracle/tree.ts";
import type { Clause, Referent } from "../meaning.ts";
import { entitiesOf } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import { isState } from "../verb.ts";
import { denotes, type Position } from "./denote.ts";
import type { Scene, Trace } from "./trace.ts";

/** The same clause, said of an event as it would have happened: "as it would be dealt 4 damage". */
export function asProposed(clause: Clause<Referent>): Clause<Referent> {
  const { verb } = clause;
  if (isState(verb)) return clause;
  const seenIn: typeof verb.seenIn = (scene) => {
    const { notice, game } = scene;
    const { history } = game.state;
    return notice.kind === "replaced" && history
      ? verb.seenIn({ ...scene, notice: { kind: "events", moment: { ...history, events: [notice.event] } } })
      : [];
  };
  return { ...clause, verb: { ...verb, seenIn } };
}

/** Whether a replacement effect of that, or one that it grants, has applied since the last events before the scene. */
export function isShapedBy(scene: Scene, position: Position, means: Referent): boolean {
  const texts = entitiesOf(means).map((entity) => faceOf(entity)?.abilities);
  for (let each = scene.earlier; each && each.notice.kind !== "events"; each = each.earlier) {
    const { notice } = each;
    if (notice.kind !== "replaced") continue;
    if (denotes(position, means, notice.by) || contains(texts, (node) => Object.is(node, notice.ability))) return true;
  }
  return false;
}

/** 614.1c, 614.1d: whether that has changed how the permanent of the scene enters. */
export function entersAsToldBy({ entries }: Trace, scene: Scene, position: Position, means: Referent): boolean {
  let before = scene.earlier;
  while (before && before.notice.kind !== "events") before = before.earlier;
  return entries
    .slice(before?.said ?? 0, scene.said)
    .some(
      ({ rules, about }) =>
        rules.some((rule) => rule === "614.1c" || rule === "614.1d") &&
        about.some((id) => denotes(position, means, id)),
    );
}
