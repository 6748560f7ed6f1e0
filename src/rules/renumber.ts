/**
 * The code cites the pinned edition, and a user reads the one that they imported. What is handed to a user passes
 * through here, once.
 */

/** The pinned numbers that differ in the imported edition. Null where it has neither the rule nor its section. */
export type Renumbering = Readonly<Record<string, string | null>>;

/** Data that may have come with an edition of the rules, such as a `CardSource`. */
export interface Numbered {
  renumbering?(): Renumbering;
}

/** The imported edition's number for a rule that the code cites. Undefined if that edition has nothing like it. */
export function importedNumber(cited: string, data: Numbered): string | undefined {
  const number = data.renumbering?.()[cited];
  return number === null ? undefined : (number ?? cited);
}

export function importedNumbers(cited: readonly string[], data: Numbered): string[] {
  return [...new Set(cited.flatMap((each) => importedNumber(each, data) ?? []))];
}

const RULE = String.raw`\d{3}\.\d+[a-z]{0,2}`;
const RULE_OR_SECTION = String.raw`\d{3}(?:\.\d+[a-z]{0,2})?`;
/** "[714.2b, 714]", "(903.3)" or "rule 613.8". Quotations are matched only to be passed over: they are not our words. */
const CITATION = new RegExp(
  [
    String.raw`“[^”\n]*”|"[^"\n]*"`,
    String.raw` ?\[(${RULE_OR_SECTION}(?:, ${RULE_OR_SECTION})*)\]`,
    String.raw` ?\((${RULE}(?:, ${RULE})*)\)`,
    String.raw`\b[Rr]ule (${RULE_OR_SECTION})\b`,
  ].join("|"),
  "g",
);

function renumberedText(text: string, data: Numbered): string {
  return text.replace(CITATION, (whole, bracketed?: string, inParentheses?: string, named?: string) => {
    const cited = bracketed ?? inParentheses ?? named;
    if (cited === undefined) return whole;
    const numbers = importedNumbers(cited.split(", "), data).join(", ");
    if (numbers !== "") return whole.replace(cited, numbers);
    return named ? `${whole} of another edition` : "";
  });
}

/** The fields that hold what the user wrote. */
const USERS_OWN: ReadonlySet<string> = new Set(["id", "title", "note", "file", "name"]);

function renumberedField(key: string, value: unknown, data: Numbered): unknown {
  if (USERS_OWN.has(key)) return value;
  if (typeof value === "string") return key === "rule" ? importedNumber(value, data) : renumberedText(value, data);
  if (Array.isArray(value)) {
    const isCitation = key === "rules" && value.every((each) => typeof each === "string");
    return isCitation ? importedNumbers(value, data) : value.map((each) => renumberedField("", each, data));
  }
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, renumberedField(name, each, data)]));
}

/** A sentence or plain data, with the imported edition's numbers in each `rule`, each `rules` and each sentence. */
export function renumbered<T>(told: T, data: Numbered): T {
  const renumbering = data.renumbering?.() ?? {};
  if (Object.keys(renumbering).length === 0) return told;
  // Only strings are replaced, by strings, and a `rule` is optional wherever there is one.
  return renumberedField("", told, { renumbering: () => renumbering }) as T;
}
