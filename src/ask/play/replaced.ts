/** Events that were proposed and then changed by a replacement effect (614.1). */

import type { Clause, Referent } from "../meaning.ts";
import { isState } from "../verb.ts";
import { denotes, type Position } from "./denote.ts";
import type { Scene } from "./trace.ts";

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

/** Whether a replacement effect of that has applied since the last events before the scene. */
export function isShapedBy(scene: Scene, position: Position, means: Referent): boolean {
  for (let each = scene.earlier; each && each.notice.kind !== "events"; each = each.earlier)
    if (each.notice.kind === "replaced" && denotes(position, means, each.notice.by)) return true;
  return false;
}
