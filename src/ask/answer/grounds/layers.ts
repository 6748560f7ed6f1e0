/** The continuous effects that make the objects that are asked about what they are (613). */

import { LAYERS } from "../../../engine/characteristics/layers/layer-effects.ts";
import type { LayerReason } from "../../../engine/reasons/layers.ts";
import { layerReasons } from "../../../engine/reasons/layers.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { exists, objectOf } from "../../../engine/state/read.ts";
import { isInPlay } from "../../../game/describe.ts";
import type { Finding } from "../finding.ts";
import { bearingOf } from "../relevance/bearing.ts";
import { layerOf, TRAIT_OF_LAYER } from "../relevance/force.ts";
import type { Ground } from "./ground.ts";

/** With more effects than this, to list them is no short reason. */
const MOST_LISTED = 3;

const FORCE_OF_WEIGHT: Record<LayerReason["weight"], Ground["force"]> = {
  dependency: "deciding",
  outlasting: "deciding",
  removal: "deciding",
  timestamp: "deciding",
  "layer order": "deciding",
  change: "particular",
  plain: "particular",
};

/** 613.1: effects of several sources apply to it, each in a layer of its own. */
function inLayerOrder(
  id: ObjectId,
  grounds: readonly Ground[],
  reasons: readonly LayerReason[],
  finding: Finding,
): Ground[] {
  const { traits } = bearingOf(finding);
  const lastOfEach = new Map<ObjectId | undefined, Ground>();
  const inOrder = grounds.toSorted((a, b) => LAYERS.indexOf(layerOf(a) ?? "1") - LAYERS.indexOf(layerOf(b) ?? "1"));
  for (const ground of inOrder) {
    const trait = TRAIT_OF_LAYER[layerOf(ground) ?? "1"];
    if (!trait || traits.has(trait)) lastOfEach.set(reasons[grounds.indexOf(ground)]?.source, ground);
  }
  const parts = inOrder.filter((each) => [...lastOfEach.values()].includes(each));
  const isContested = grounds.some(({ force }) => force === "deciding");
  if (isContested || parts.length < 2 || parts.length > MOST_LISTED || new Set(parts.map(layerOf)).size < parts.length)
    return [];
  const told = parts.map(({ text }) => `i${text.slice(1, -1)}`).join("; then ");
  const rules = [...new Set(["613.1", ...parts.flatMap((each) => each.rules)])];
  return [
    { text: `Layers come before timestamps: ${told}.`, rules, about: [id], force: "deciding", isOfAskedObject: true },
  ];
}

/** As they are once the stack is empty. */
export function layerGrounds(finding: Finding): Ground[] {
  const { resolved: game } = finding.trace;
  const ids = finding.focus
    .filter(isObject)
    .filter(
      (id) => game.state.zones.some((zone) => zone.includes(id)) && isInPlay(objectOf(game, id)) && exists(game, id),
    );
  return [...new Set(ids)].flatMap((id) => {
    const reasons = layerReasons(game, id);
    const grounds = reasons.map(
      ({ text, rules, weight, sort }): Ground => ({
        sort,
        text: `${text}.`,
        rules: [...new Set(rules)],
        about: [id],
        // To give an ability or a bonus is what any card does.
        force: weight === "plain" && /^613\.(1f|4c)$/.test(rules[0] ?? "") ? "usual" : FORCE_OF_WEIGHT[weight],
        isOfAskedObject: true,
      }),
    );
    return [...grounds, ...(finding.stateIn ? inLayerOrder(id, grounds, reasons, finding) : [])];
  });
}
