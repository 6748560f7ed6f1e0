/** 611.3a: a static ability applies just while its condition is true, and so may start or stop in the midst of things. */

import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { conditionFact } from "../../../engine/characteristics/words/facts.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { contextFor } from "../../../engine/context.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { permanents } from "../../../engine/state/read.ts";
import type { StaticAbility } from "../../../ir/ability.ts";
import { contains } from "../../../oracle/tree.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { castOf } from "../stretches.ts";
import type { Ground } from "./ground.ts";

/** Of a longer playing, only the start is looked through. */
const MOST_SCENES = 60;

function changeOf(scenes: readonly Scene[], id: ObjectId, ability: StaticAbility): Ground[] {
  const { condition } = ability;
  const moments = scenes
    .filter(({ game }) => !game.state.over && permanents(game).includes(id))
    .map(({ game }) => contextFor(game, id, controllerOf(game, id), ability));

  // Whose turn it is changes as a matter of course.
  if (!condition || contains(condition, ({ turnOf }) => turnOf !== undefined)) return [];
  const truths = moments.map((ctx) => holds(ctx, condition));
  const last = truths.findLastIndex((each) => each !== truths.at(-1));
  const [wasTrue, then] = last < 0 ? [] : [truths[last], moments[last + 1]];
  const fact = then && conditionFact(then, condition);
  if (!then || !fact) return [];
  const name = `${nameOf(then.game, id)} (“${ability.text}”)`;
  const text = wasTrue
    ? `${name} stops applying as soon as ${fact.text}.`
    : `${name} applies as soon as ${fact.text}, and not before.`;
  return [{ text, rules: ["611.3a", "604.1"], about: [id], force: "particular", isOfBystander: true }];
}

export function conditionGrounds(trace: Trace): Ground[] {
  const scenes = trace.scenes
    .filter(({ notice }) => notice.kind === "events" || notice.kind === "pause")
    .slice(0, MOST_SCENES);
  return trace.final.state.objects
    .filter(
      ({ zone, origin, presence }) =>
        zone === "battlefield" && presence !== "arriving" && castOf(trace).named.has(origin),
    )
    .flatMap(({ id, base }) =>
      base.abilities.flatMap((ability) => (ability.kind === "static" ? changeOf(scenes, id, ability) : [])),
    );
}
