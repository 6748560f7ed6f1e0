/** Picks the sentences of the explanation that an answer rests on. */
import type { Entry } from "../../engine/explain.ts";
import { isObject } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { Reason } from "../../scenario/result.ts";
import { entriesIn } from "../play/trace.ts";
import type { Finding } from "./finding.ts";

const MOST_RULES = 8;
const MOST_REASONS = 5;
const WEIGHT_OF_TONE: Readonly<Record<Entry["tone"], number>> = { "did-not": 4, because: 3, happened: 0, assumed: -2 };

function picked({ trace, focus, scenes }: Finding): Reason[] {
  const origin = (id: number): number => objectOf(trace.final, id).origin;
  const cards = new Set(focus.filter(isObject).map(origin));
  const telling = new Set(scenes.map(({ said }) => trace.entries[said - 1]));
  const weight = (entry: Entry): number =>
    WEIGHT_OF_TONE[entry.tone] +
    2 * Number(entry.about.some((id) => isObject(id) && cards.has(origin(id)))) +
    2 * Number(telling.has(entry));
  return entriesIn(trace, trace.draft.episode)
    .filter(({ routine, rules }) => !routine && rules.length > 0)
    .reverse()
    .sort((a, b) => weight(b) - weight(a));
}

/** The deciding one first, and no more than cite `MOST_RULES` rules in all. */
export function because(findings: readonly Finding[]): Reason[] {
  const reasons = [...findings.flatMap((each) => each.reasons), ...findings.flatMap(picked)];
  const kept = new Map<string, Reason>();
  let cited = 0;
  for (const { text, rules } of reasons) {
    if (kept.has(text) || kept.size >= MOST_REASONS || cited + rules.length > MOST_RULES) continue;
    kept.set(text, { text, rules });
    cited += rules.length;
  }
  const [{ text, rules = [] } = {}] = findings;
  return kept.size === 0 && text !== undefined ? [{ text, rules }] : [...kept.values()];
}
