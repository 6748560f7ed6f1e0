/** The grounds that the explanation of the game states, and those that the engine gives when asked. */

import { whyIdle } from "../../../engine/reasons/why-not.ts";
import { type Id, isObject } from "../../../engine/state/ids.ts";
import { exists, objectOf } from "../../../engine/state/read.ts";
import { isInPlay } from "../../../game/describe.ts";
import { forceOf, isLayerNote, isOfStep, PROCEDURE } from "../../../scenario/force.ts";
import { decidingEffects } from "../../../scenario/why.ts";
import type { Trace } from "../../play/trace.ts";
import { castOf, eventsIn, originsOf } from "../stretches.ts";
import type { Ground } from "./ground.ts";

export function toldGrounds({ entries, final }: Trace): Ground[] {
  return entries.flatMap((entry, at): Ground[] => {
    const { text, rules, about, tone, routine } = entry;
    if (PROCEDURE.has(rules[0] ?? "") && forceOf(entry) === "story") return [];
    // A size is told again whenever it changes, and the last word on it comes from `layerGrounds`.
    if (
      routine ||
      rules.length === 0 ||
      rules[0] === "613.4" ||
      (tone === "assumed" && rules[0] !== "616.1") ||
      / is not legal\. /.test(text)
    )
      return [];
    // The layers are told as they change, and hold from then on.
    const isSettled = tone === "because" && rules.some((rule) => rule.startsWith("613")) && !isLayerNote(text);
    const isInstead = (id: Id): boolean =>
      isObject(id) &&
      objectOf(final, id).base.abilities.some(
        (each) => each.kind === "spell" && /\b[Ii]f [^.]* instead\b/.test(each.text),
      );
    // A spell's own "instead" is a self-replacement effect, which comes before any other.
    const own = text.startsWith("The “if” of") && about.some(isInstead) ? ["614.15"] : [];
    return [
      {
        text,
        rules: [...rules, ...own],
        about,
        at: isSettled ? undefined : at,
        force: forceOf(entry),
        isNegative: tone === "did-not",
        isIdle: entry.idle !== undefined,
      },
    ];
  });
}

/** The layers that make these objects what they are once the stack is empty. */
export function layerGrounds({ resolved }: Trace, ids: readonly Id[]): Ground[] {
  const isThere = (id: Id): boolean =>
    isObject(id) && resolved.state.zones.some((zone) => zone.includes(id)) && isInPlay(objectOf(resolved, id));
  return ids
    .filter((id) => isThere(id) && exists(resolved, id))
    .flatMap((id) =>
      decidingEffects(resolved, id).map(
        (reason): Ground => ({ ...reason, about: [id], force: isLayerNote(reason.text) ? "particular" : "deciding" }),
      ),
    );
}

const MOST_LOOKED_INTO = 6;
const FORCE_OF_WEIGHT = {
  subtle: "deciding",
  absent: "deciding",
  plain: "usual",
  told: undefined,
  far: "story",
  nothing: "story",
  worked: undefined,
} as const;

/** A card is named because the asker thinks that it may matter, so why its abilities did nothing is part of the answer. */
export function idleGrounds(trace: Trace, asked: ReadonlySet<Id>, isMissed: boolean): Ground[] {
  const { final } = trace;
  const isOnlyCopied = (origin: Id): boolean =>
    trace.draft.placed.some(({ label, entry }) => entry.gone === true && label === trace.names.labelOf(final, origin));
  const hasCombat = trace.scenes.some((scene) => eventsIn(scene, "attack").length > 0);
  return [...castOf(trace).named].slice(0, MOST_LOOKED_INTO).flatMap((origin) => {
    const last = final.state.objects.findLast((each) => each.origin === origin && each.presence !== "arriving");
    return (last ? whyIdle(final, last.id) : []).flatMap(({ text, rules, weight }): Ground[] => {
      // To be in another zone than an ability works in is the lot of most cards at some time.
      const isOfBystander =
        !asked.has(origin) &&
        !trace.entries.some((entry) => entry.about.some((id) => originsOf(trace, [id]).has(origin)));
      if (rules[0] === "113.1") return [];
      const usual = rules[0] === "113.6" ? "story" : FORCE_OF_WEIGHT[weight];
      // Nobody names a card for a step that the story does not reach, or for how it entered before the story.
      const isRemote =
        rules[0] === "113.6"
          ? !isMissed
          : weight === "nothing" &&
            (isOfStep(text) || /did not enter\.$/.test(text) || (!hasCombat && /\b(attack|block|combat)/.test(text)));
      if (isRemote || text.includes("the event that it waits for") || (weight !== "subtle" && isOnlyCopied(origin)))
        return [];
      const isDoubted = isOfBystander || (isMissed && asked.has(origin) && weight === "nothing");
      const force =
        usual === "story" && isDoubted ? (isMissed && weight === "nothing" ? "particular" : "usual") : usual;
      const isTold = trace.entries.some((entry) => entry.text === text);
      return force && !isTold
        ? [
            {
              text,
              rules,
              about: [origin],
              force,
              isNegative: true,
              isIdle: true,
              isUnprovoked: weight === "nothing",
              isOfBystander,
            },
          ]
        : [];
    });
  });
}
