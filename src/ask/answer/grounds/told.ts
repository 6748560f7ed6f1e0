/** The grounds that the explanation of the game states, and those that the engine gives when asked. */
import type { Sentence } from "../../../engine/explanation.ts";
import { whyIdle } from "../../../engine/reasons/why-not.ts";
import { type Id, isObject } from "../../../engine/state/ids.ts";
import { exists, objectOf } from "../../../engine/state/read.ts";
import { isInPlay } from "../../../game/describe.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { decidingEffects } from "../../../scenario/why.ts";
import type { Trace } from "../../play/trace.ts";
import { castOf, eventsIn, originsOf } from "../stretches.ts";
import type { Ground } from "./ground.ts";

/** Rules that are cited for the steps of any play, which neither explain anything nor are its result. */
export const PROCEDURE: ReadonlySet<string> = new Set<RuleNumber>([
  ...(["601.2", "601.2b", "601.2h", "602.2", "603.3", "608.2", "608.2n", "608.2d", "118.3a", "118.12a"] as const),
  ...(["106.4", "305.1", "405.1", "502.3", "508.1", "509.1g", "701.24a", "120.3a", "104.2a", "732.2a"] as const),
]);

/** Rules that are cited for doing just what a card says. */
const PLAIN_DEEDS: ReadonlySet<string> = new Set<RuleNumber>([
  ...(["110.2a", "111.2", "119.3", "120.2b", "121.1", "122.1", "510.2", "603.2", "608.3", "104.3e"] as const),
  ...(["701.3a", "701.3d", "701.6a", "701.8a", "701.9a", "701.13a", "701.17a", "701.20a", "701.21a"] as const),
  ...(["701.23a", "701.26a", "701.26b", "611.2", "613.4c", "613.1f", "514.2"] as const),
]);

export const withoutQuotes = (text: string): string => text.replace(/ \(“.*?”\)(?=[ ,.']|$)/g, "");

export const isLayerNote = (text: string): boolean => text.startsWith("In layer") && !text.includes("depends on");

const isOfStep = (text: string): boolean => /\(“(At the beginning|Cumulative upkeep)/.test(text);

function forceOf({ tone, text, rules, point }: Sentence): Ground["force"] {
  const words = withoutQuotes(text);
  const [rule = ""] = rules;
  if (tone === "assumed") return rule === "616.1" ? "usual" : "story";
  if (/\ballows\b/.test(words)) return "particular";
  // A spell that is cast in a special way is told with the rule of that way.
  if (PROCEDURE.has(rule) && !/\bcan't\b/.test(words)) return rule === "601.2" && rules.length > 1 ? "usual" : "story";
  if (
    rule === "603.7a" ||
    rule === "702.20b" ||
    /because of the damage| now controls | resolves\.$|^The effect of .* ends/.test(words)
  )
    return "story";
  if (tone === "did-not" && rule === "608.2c") return "usual";
  if (tone === "did-not") return point?.endsWith(" plain") || isOfStep(text) ? "particular" : "deciding";
  if (words.endsWith("with the effects on it applied.")) return "usual";
  if (tone === "because")
    return isLayerNote(words) ||
      /^The “if” of .* is (true|false), |returns as a new|has left the battlefield, but/.test(words)
      ? "particular"
      : "deciding";
  if (/, (but|so|though|as) |\binstead\b/.test(words)) return "particular";
  if (rules.every((each) => PLAIN_DEEDS.has(each) || PROCEDURE.has(each))) return "story";
  const isExpected =
    /^(601\.2f|704\.5[afg]|603\.2|611\.2|605\.3a)$/.test(rule) || / is to enter (tapped|with)/.test(words);
  return isExpected && !words.includes("changes") ? "usual" : "particular";
}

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
      return force && !isTold ? [{ text, rules, about: [origin], force, isNegative: true, isOfBystander }] : [];
    });
  });
}
