/** Why a card does, or does not, work on what it was used on. */

import { nameOf } from "../../engine/characteristics/words/names.ts";
import { isObject } from "../../engine/state/ids.ts";
import { isIn } from "../../engine/state/read.ts";
import { sizeOf } from "../../game/describe.ts";
import { FORCE } from "../../scenario/force.ts";
import type { Reason } from "../../scenario/result.ts";
import { everDenoted } from "../answer/facts.ts";
import type { Conclusion, Finding } from "../answer/finding.ts";
import { settledBy } from "../answer/finding.ts";
import { saysText } from "../answer/grounds/card-text.ts";
import { toldGrounds } from "../answer/grounds/told.ts";
import { isDecisive } from "../answer/obstacles/refusals.ts";
import { originsOf } from "../answer/stretches.ts";
import type { Entity } from "../meaning.ts";
import { things } from "../meaning.ts";
import { denoted } from "../play/denote.ts";
import type { Trace } from "../play/trace.ts";
import { entriesIn } from "../play/trace.ts";
import { placementOf } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { cardFor } from "./deeds.ts";
import type { Use } from "./uses.ts";
import type { Tried } from "./using-on.ts";
/** Why a keyword of its own does not keep it from that, if it has one, and then what the card says. */
export function whyItWorks(stage: Stage, { trace, entity, finding }: Tried, user: Entity, { deed }: Use): Reason[] {
  const own = originsOf(trace, everDenoted(trace, things(entity)));
  const telling = toldGrounds(trace).filter(
    ({ force, rules, about }) =>
      force !== "story" &&
      rules.some((rule) => /^(702|704\.5[fgh]|613\.[1-8])/.test(rule)) &&
      [...originsOf(trace, about)].some((id) => own.has(id)),
  );
  const words = { text: saysText(cardFor(stage, user).name, deed.ability), rules: finding?.rules ?? ["608.2c"] };
  return [...telling.sort((a, b) => FORCE[b.force] - FORCE[a.force]).slice(0, 2), words].map(({ text, rules }) => ({
    text,
    rules,
  }));
}

/** It is dealt damage or made smaller, and stays. */
function notEnough({ text, trace }: Finding, { entity }: Tried): Reason {
  const { final: game, names, draft } = trace;
  const [id] = denoted({ game, names, draft }, things(entity)).filter(isObject);
  const size = id !== undefined && isIn(game, id, "battlefield") ? sizeOf(game, id) : undefined;
  const left = id !== undefined && size ? `${nameOf(game, id)} is ${size}, so that is not lethal.` : "";
  return {
    text: [text ?? [], left].flat().join(" ").trim() || "It is not put into a graveyard.",
    rules: [size ? "704.5g" : "700.4"],
  };
}

/** What the engine says did not happen as the last spell or ability resolved. */
export function failuresIn(trace: Trace): Reason[] {
  return entriesIn(trace, { from: trace.draft.steps.length - 1 })
    .filter(
      ({ tone, rules, idle, text }) =>
        trace.isWhole &&
        !idle &&
        !text.endsWith(" nothing.") &&
        rules.length > 0 &&
        (tone === "did-not" || (tone === "because" && rules[0] === "608.2c")),
    )
    .map(({ text, rules }) => ({ text, rules }))
    .reverse();
}

/** A kind of card of which only some can be hit. */
export function forSome(finding: Finding, hit: Tried, miss: Tried): Conclusion {
  const [small, large] = [hit, miss].map(({ trace, entity }) => {
    const own = placementOf(trace.draft, entity);
    const loyalty = own?.entry.counters ? " with 1 loyalty" : "";
    return `${own?.name.replace(/^Plain/, "a plain")}${own?.printed.mana_cost ? ` that costs ${own.printed.mana_cost}` : ""}${loyalty}`;
  });
  const text = `That is so of some: of ${small}, but not of ${large}.`;
  return settledBy({ ...finding, reasons: [{ text, rules: finding.rules ?? [] }, ...(miss.refusal ?? [])] });
}

export interface Failing {
  readonly reasons: readonly Reason[];
  /** What the card says. */
  readonly words: Reason;
  /** Something about the thing itself stood in the way. */
  readonly isOfItsOwn: boolean;
}

/** `survives` is what was done to it, where that was not enough. */
export function whyItFails(stage: Stage, miss: Tried, user: Entity, use: Use, survives: Finding | undefined): Failing {
  const { trace, entity, refusal } = miss;
  const { name } = cardFor(stage, user);
  const words = { text: saysText(name, use.deed.ability), rules: [use.isTargeted ? "115.1" : "608.2c"] };
  const own = originsOf(trace, everDenoted(trace, things(entity)));
  const grounds = toldGrounds(trace).filter(
    ({ force, about }) => FORCE[force] >= FORCE.particular && [...originsOf(trace, about)].some((id) => own.has(id)),
  );
  const failures = failuresIn(trace);
  const telling = refusal?.find(
    (each) => (isDecisive(each) && !each.text.includes("legal targets")) || each.text.includes("because"),
  );
  const reasons = refusal
    ? [telling ?? { ...words, text: `${name} can't target ${cardFor(stage, entity).name}. ${words.text}` }]
    : [...(failures.length > 0 ? failures : grounds.toReversed()), survives ? notEnough(survives, miss) : words];
  return { reasons, words, isOfItsOwn: grounds.length > 0 };
}
