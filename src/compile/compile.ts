import type { PrintedCard } from "../cards/printed.ts";
import type { CompiledCard } from "../ir/card.ts";
import { hasNewWords, mergedWords, type NewWords } from "../ir/new-words.ts";
import { withLights } from "../mechanics/variants/attractions/ir.ts";
import type { Rule } from "../oracle/rule.ts";
import type { CompiledLine } from "./abilities.ts";
import { compileCleaving } from "./cleave.ts";
import { compileFace } from "./face.ts";
import { type Language, ORACLE } from "./language.ts";
import { LAYOUTS } from "./layouts.ts";
import { newWordsAmong } from "./new-words.ts";
import { frameRefusal, type Refusal } from "./refusal.ts";

export type { CompiledLine } from "./abilities.ts";
export { describeRefusal, type Refusal } from "./refusal.ts";

export type Compilation =
  | { readonly ok: true; readonly card: CompiledCard }
  | {
      readonly ok: false;
      readonly refusals: readonly Refusal[];
      /** The paragraphs that were understood. They are never played by themselves. */
      readonly lines: readonly CompiledLine[];
    };

/** Compiles afresh, and adds the grammar rules that the card uses to `used`. */
export function compileWith(printed: PrintedCard, known: Language, used?: Set<Rule>): Compilation {
  const newWords = newWordsAmong([printed]);
  const language = hasNewWords(newWords) ? { ...known, newWords } : known;
  const [front = printed, ...backs] = printed.card_faces ?? [];
  const first = compileCleaving(front, (face) => compileFace(face, language, backs));
  const rest = backs.map((back) => compileFace(back, language, [front]));
  const faces = [first, ...rest];
  const refusals = faces.flatMap((face) => face.refusals);
  const layout = printed.layout ?? (backs.length > 0 ? "transform" : "normal");
  const assembled =
    LAYOUTS.get(layout)?.([first.characteristics, ...rest.map((face) => face.characteristics)], printed) ??
    "this layout is not supported";
  if (typeof assembled === "string") refusals.push(frameRefusal(printed.name, `layout ${layout}`, assembled));
  if (typeof assembled === "string" || refusals.length > 0) {
    return { ok: false, refusals, lines: faces.flatMap((face) => face.lines) };
  }
  if (used) for (const face of faces) for (const rule of face.rules) used.add(rule);
  return { ok: true, card: withLights({ name: printed.name, ...assembled }, printed.attraction_lights) };
}

const compiled = new WeakMap<PrintedCard, Compilation>();

/** The card's IR if every word of it is understood, and otherwise what is not. `shared` are the new words of its game. */
export function compileCard(printed: PrintedCard, shared?: NewWords): Compilation {
  const result = compiled.get(printed) ?? compileWith(printed, ORACLE);
  compiled.set(printed, result);
  if (result.ok || !shared || !hasNewWords(shared)) return result;
  // This is not kept, because the same card may be in another game that does not have those words.
  return compileWith({ ...printed, new_words: mergedWords(shared, printed.new_words) }, ORACLE);
}

/** The same IR, in which each node records where its words are. It is not kept. */
export const compileLocated = (printed: PrintedCard): Compilation =>
  compileWith(printed, { ...ORACLE, locatesNodes: true });
