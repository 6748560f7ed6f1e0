import { cardList, normalizeName, ownName } from "../../cards/names.ts";
import type { CardSource, PrintedCard } from "../../cards/printed.ts";
import { Standing, standing } from "../../cards/standing.ts";
import { LIMITS } from "../limits.ts";
import { type Path, type Problem, quoted, suggestion } from "../problem.ts";
import { CARD_LISTS, type CardEntry, type CardList } from "../read/player.ts";
import type { Scenario } from "../read/scenario.ts";
import { quoteName } from "../read/traps.ts";

/** One entry of the set-up, with the card that it names. */
export interface Listed {
  /** The index of the player under whom it stands. */
  readonly player: number;
  readonly list: CardList;
  readonly entry: CardEntry;
  readonly path: Path;
  readonly printed: PrintedCard;
  /** The index of the face that was named, unless the whole card was. */
  readonly face: number | undefined;
  readonly count: number;
}

const DEFAULT_LIBRARY: CardEntry = { card: "Wastes", count: 40 };
/** So that the default library is there whatever cards were imported. */
const WASTES: PrintedCard = { name: "Wastes", type_line: "Basic Land", oracle_text: "{T}: Add {C}." };

export function isToken(card: PrintedCard): boolean {
  return standing(card) === Standing.token;
}

/** The scenario's own cards win over real ones. */
export function withCustomCards(source: CardSource, custom: readonly PrintedCard[]): CardSource {
  if (custom.length === 0) return source;
  const own = cardList(custom);
  return {
    find: (name) => own.find(name) ?? source.find(name),
    suggest: (name) => [...new Set([...own.suggest(name), ...source.suggest(name)])].slice(0, 3),
    all: () => source.all(),
    renumbering: () => source.renumbering?.() ?? {},
    howToGetMore: source.howToGetMore,
  };
}

/** The names that a comma inside `[...]` may have split, where `names[index]` is one of the pieces. */
export function rejoined(names: readonly string[], index: number): string[] {
  const spans = [2, 3].flatMap((size) =>
    Array.from({ length: size }, (_, back) => [index - back, index - back + size]),
  );
  return spans
    .filter(([from = 0, to = 0]) => from >= 0 && to <= names.length)
    .map(([from, to]) => names.slice(from, to).join(", "));
}

function lookUp(
  written: string,
  cards: CardSource,
): { printed: PrintedCard; name: string; count?: number } | undefined {
  const whole = cards.find(written);
  if (whole) return { printed: whole, name: ownName(whole, written) };
  const [, digits, name = ""] = /^(\d+) ?[x×]? +(.+)$/i.exec(written) ?? [];
  const printed = digits ? cards.find(name) : undefined;
  return printed && { printed, name: ownName(printed, name), count: Number(digits) };
}

export function noSuchCard(names: readonly string[], index: number, cards: CardSource): string {
  const written = names[index] ?? "";
  const whole = rejoined(names, index).find((name) => lookUp(name.replace(/^[“‘]|[”’]$/g, ""), cards));
  if (whole) return quoteName(whole.replace(/^[“‘]|[”’]$/g, ""));
  if (/^[“‘]/.test(written))
    return `YAML does not take curly quotes for quotes. Write ${written} with "straight" ones.`;
  const [, before, after] = /^(.+?) [x×] ?(\d+)$/i.exec(written) ?? [];
  if (before && cards.find(before)) return `A count comes before the name. Did you mean "${after} ${before}"?`;
  const name = written.replace(/^\d+ ?[x×]? +/i, "");
  const parts = name.split(/, */);
  if (parts.length > 1 && parts.every((part) => lookUp(part, cards))) return `Put a list in brackets: [${written}].`;
  const fixes = [suggestion(cards.suggest(name)), cards.howToGetMore].filter((fix) => fix !== undefined);
  const fix = fixes.join(" ") || 'Check the spelling, or describe it under "cards".';
  return `There is no card named ${quoted(name)}. ${fix}`;
}

function cardLists(
  scenario: Scenario,
): { player: number; list: CardList; entries: readonly CardEntry[]; path: Path }[] {
  return scenario.players.flatMap((setUp, player) => {
    const path = ["players", setUp.name];
    const order = scenario.keysOf(path);
    return CARD_LISTS.toSorted((a, b) => order.indexOf(a) - order.indexOf(b)).map((list) => {
      const entries = setUp[list] ?? (list === "library" ? [DEFAULT_LIBRARY] : []);
      return { player, list, entries, path: [...path, list] };
    });
  });
}

/** Finds every card of the set-up, in the file's order. */
export function listCards(
  scenario: Scenario,
  cards: CardSource,
): { listed: Listed[]; problems: Problem[]; warnings: Problem[] } {
  const listed: Listed[] = [];
  const problems: Problem[] = [];
  const warnings: Problem[] = [];
  let total = 0;
  for (const { player, list, entries, path: listPath } of cardLists(scenario)) {
    const names = entries.map((entry) => entry.card);
    for (const [index, entry] of entries.entries()) {
      const path = [...listPath, index];
      const here = (message: string): Problem => ({ line: scenario.lineOf(path), message });
      const found = entry === DEFAULT_LIBRARY ? { printed: WASTES, name: "" } : lookUp(entry.card, cards);
      if (!found) {
        // Looking for a near name is slow, and only the first few problems are shown.
        if (problems.length < 20) problems.push(here(noSuchCard(names, index, cards)));
        continue;
      }
      if (found.count !== undefined && entry.count !== undefined) {
        problems.push(here(`${quoted(entry.card)} has two counts. Keep the number in "count" only.`));
      }
      const count = found.count ?? entry.count ?? 1;
      if (total <= LIMITS.cards && total + count > LIMITS.cards) {
        problems.push(here(`The set-up has more than ${LIMITS.cards} cards. Use smaller counts.`));
      }
      total += count;
      const pair = `${entry.card}, ${names[index + 1]}`;
      if (index + 1 < names.length && lookUp(pair, cards))
        warnings.push(here(`These are two cards. ${quoteName(pair)}`));
      listed.push({ player, list, entry, path, printed: found.printed, face: faceNamed(found), count });
    }
  }
  return { listed, problems, warnings };
}

export function faceNamed({ printed, name }: { printed: PrintedCard; name: string }): number | undefined {
  const key = normalizeName(name);
  const index = printed.card_faces?.findIndex((face) => normalizeName(face.name) === key) ?? -1;
  return index < 0 ? undefined : index;
}
