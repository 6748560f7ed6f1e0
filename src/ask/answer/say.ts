/** What was seen, in a sentence. */
import { counted, listed, nameOf, namesOf } from "../../engine/explain.ts";
import type { Clause, Referent } from "../meaning.ts";
import { type Match, totalOf } from "../play/match.ts";
import { zoneText } from "../verbs/zones.ts";

export function sentence(words: string): string {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}${/[.!?]”?$/.test(words) ? "" : "."}`;
}

/** Fills the verb's template in. What no match supplies comes from `otherwise`. */
export function said(
  { verb, word }: Clause<Referent>,
  matches: readonly Match[],
  otherwise: Readonly<Record<string, string>> = {},
): string {
  const game = matches.at(-1)?.position.game;
  const kinds = [...new Set(matches.flatMap(({ words = [] }) => words.slice(0, 1)))];
  return sentence(
    verb.says.replace(/\{(\w+)(?::(\w+))?\}/g, (_all, field: string, form: string | undefined) => {
      if (field === "amount" && form !== "counter")
        return form ? counted(totalOf(matches), form) : `${totalOf(matches)}`;
      if (field === "amount") {
        const ofKind = (kind: string): string =>
          counted(totalOf(matches.filter(({ words }) => words?.[0] === kind)), `${kind} counter`);
        return kinds.length > 0 ? listed(kinds.map(ofKind)) : `no ${word ? `${word} ` : ""}counters`;
      }
      if (field === "word")
        return form === "in" || form === "into" ? zoneText(kinds.at(-1) ?? word ?? "", form) : (word ?? listed(kinds));
      if (field !== "player" && field !== "source" && field !== "object" && field !== "other") return field;
      const ids = [
        ...new Set(
          matches.flatMap(
            (match) =>
              (field === "object" && match.from === undefined ? match.result : undefined) ?? match[field] ?? [],
          ),
        ),
      ];
      const [only] = ids;
      if (!game || only === undefined) return otherwise[field] ?? "nothing";
      return ids.length === 1 ? nameOf(game, only) : namesOf(game, ids);
    }),
  );
}
