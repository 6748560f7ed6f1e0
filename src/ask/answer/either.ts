/** Answers "tapped or untapped?" with the alternatives that are so. */

import { listed } from "../../engine/characteristics/words/names.ts";
import { nounIn, qualityOf } from "../../engine/characteristics/words/nouns.ts";
import { contextFor } from "../../engine/context.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Clause, Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import type { Trace } from "../play/trace.ts";
import type { Stage } from "../stage/stage.ts";
import { factFinding } from "./consequences.ts";
import type { Finding } from "./finding.ts";
import { sentence } from "./say.ts";

type Bound = Clause<Referent>;

function wordsFor(
  { qualities, negated, verb }: Bound,
  { trace: { final: game }, focus: [id], text }: Finding,
): string | undefined {
  if (negated) return qualities ? undefined : `It does not ${verb.name}.`;
  if (!qualities || id === undefined) return text;
  const ctx = contextFor(game, id, game.state.turn.active, null);
  const wordOf = (filter: Filter): string | undefined => {
    if (filter.kind !== "not") return nounIn(filter) ?? qualityOf(ctx, filter)?.[1];
    const opposite = wordOf(filter.of);
    return filter.of.kind === "tapped" ? "untapped" : opposite && `not ${opposite}`;
  };
  const words = qualities.map(wordOf);
  return words.includes(undefined) ? undefined : sentence(listed(words.flatMap((word) => word ?? [])));
}

export function eitherFinding(stage: Stage, trace: Trace, clauses: readonly Bound[]): Finding {
  const all = clauses.map((clause) => ({ clause, finding: factFinding(stage, trace, clause) }));
  const held = all.filter(({ finding }) => finding.verdict);
  const texts = held.map(({ clause, finding }) => wordsFor(clause, finding));
  const finding = (held[0] ?? all[0])?.finding;
  if (!finding || texts.includes(undefined)) throw new NotUnderstood("That choice of answers is not understood.");
  const text = held.length === 0 ? "Neither." : [...(held.length > 1 ? ["Both."] : []), ...texts].join(" ");
  return { ...finding, verdict: undefined, key: text, text };
}
