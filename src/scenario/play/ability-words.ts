import { normalizeName } from "../../cards/names.ts";

/** 207.2c: it has no rules meaning, and may stand before the text or not. */
const ABILITY_WORD = /^[^—:.{]+ — (?=.)/;

function bare(text: string, ownNames: readonly string[]): string {
  let words = normalizeName(text);
  for (const name of ownNames) if (name !== "") words = words.replaceAll(normalizeName(name), "~");
  return words
    .replace(
      /\bcardname\b|\bthis (?:artifact|aura|battle|card|creature|enchantment|equipment|land|permanent|spell|token|vehicle)\b/g,
      "~",
    )
    .replace(/ ?- ?/g, "-");
}

/**
 * Whether the writer's words are the start of an ability's text or keyword. An ability word or a loyalty cost's
 * brackets may be left out, and the object may be called by its name, `~` or "this creature" alike.
 */
export function startsAbility(written: string, labels: readonly string[], sourceName: string): boolean {
  const names = [sourceName, sourceName.split(",")[0] ?? ""];
  const starts = [written, written.replace(ABILITY_WORD, "")].map((words) => words.replace(/^\[(.+?)\]/, "$1"));
  return labels
    .flatMap((label) => [label, label.replace(ABILITY_WORD, "")])
    .some((label) =>
      starts.some(
        (start) =>
          normalizeName(label).startsWith(normalizeName(start)) || bare(label, names).startsWith(bare(start, names)),
      ),
    );
}
