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

/** 608.2h: what the source of damage last was makes a difference only if that gives the damage some other result. */
function isOfPlainDamage(entries: Trace["entries"], at: number): boolean {
  const hasKeyword = entries
    .slice(at + 1, at + 4)
    .some(({ rules }) => rules.some((rule) => /^(702\.|704\.5h)/.test(rule)));
  return entries[at]?.rules.join() === "608.2h,113.7a" && !hasKeyword;
}

const FAILS = /does not resolve, because it has no legal target left\.$/;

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
        (each) => each.kind === "spell" && /\b[Ii]f [^.]* instead\b|\binstead if\b/.test(each.text),
      );
    // A spell's own "instead" is a self-replacement effect, which comes before any other.
    const own = entry.basisOf?.kind === "if" && about.some(isInstead) ? ["614.15"] : [];
    // That a target is illegal and that the spell does not resolve are one point.
    const isIllegal = rules[0] === "608.2b" && text.startsWith("A target of");
    const failure = isIllegal ? entries.slice(at + 1).find((each) => !each.text.startsWith("A target of")) : undefined;
    if (failure && FAILS.test(failure.text))
      return [
        {
          text: failure.text.replace(
            FAILS,
            `does not resolve, because its target is illegal. ${text.replace(/^.*? is illegal now\. /, "")}`,
          ),
          rules: [...failure.rules, ...rules.filter((rule) => rule !== "115.1")],
          about,
          at,
          force: "deciding",
          isNegative: true,
        },
      ];
    const goesOn = entries
      .slice(at + 1, at + 4)
      .some(({ rules: [rule = ""] }) => /^(702\.103e|702\.140b|608\.3)/.test(rule));
    if (isIllegal && !goesOn)
      return [
        {
          text: text.replace(
            /^A target of (.*?) is illegal now\./,
            "$1 has a legal target left, so it resolves and does nothing to the illegal one.",
          ),
          rules: rules.filter((rule) => rule !== "115.1"),
          about,
          at,
          force: "deciding",
          isNegative: true,
        },
      ];
    if (FAILS.test(text) && entries[at - 1]?.text.startsWith("A target of")) return [];
    if (rules.includes("702.35a") && text.endsWith("replaces that."))
      return [
        {
          text: "A card with madness is still discarded, though it goes to exile.",
          rules: ["702.35a", "701.9a"],
          about,
          at,
          force: "deciding",
        },
      ];
    if (rules[0] === "400.7" && entries[at + 1]?.rules[0] === "610.3b") return [];
    return [
      {
        text: text.replace(/^(.+?)( would .*, but )\1( \(“)/, "$1$2its own ability$3"),
        rules: [...rules, ...own],
        about,
        at: isSettled ? undefined : at,
        force: isOfPlainDamage(entries, at) ? "usual" : forceOf(entry),
        isNegative: tone === "did-not",
        isIdle: entry.idle !== undefined,
        ability: entry.basisOf ? undefined : (entry.idle?.ability ?? undefined),
        basisOf: entry.basisOf,
        isDeed: tone !== "because" || entry.basisOf?.kind === "if",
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
        (reason): Ground => ({
          ...reason,
          about: [id],
          force: isLayerNote(reason.text) ? "particular" : "deciding",
          isOfAskedObject: true,
        }),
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
    return (last ? whyIdle(final, last.id) : []).flatMap(({ text, rules, weight, ability }): Ground[] => {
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
              ability,
              isUnprovoked: weight === "nothing",
              isOfBystander,
            },
          ]
        : [];
    });
  });
}
