import type { PrintedFace } from "../cards/printed.ts";
import type { Ability } from "../ir/ability.ts";
import type { Characteristics } from "../ir/card.ts";
import { allOf, type Filter, IS_SELF } from "../ir/filter.ts";
import { colorsOfCost, manaValueOfCost, parseManaCost } from "../ir/mana-cost.ts";
import { COLORS } from "../ir/terms.ts";
import type { Contest } from "../oracle/binding/contest.ts";
import type { Rule } from "../oracle/rule.ts";
import { namesOf, plainText } from "../oracle/tokens.ts";
import { contains } from "../oracle/tree.ts";
import { type CompiledLine, compileText } from "./abilities.ts";
import type { Language } from "./language.ts";
import { withExileLinks } from "./links.ts";
import { frameRefusal, type Refusal } from "./refusal.ts";
import { danglingReference } from "./scope.ts";
import { noteOrigin } from "./text-changes.ts";
import { readTypeLine } from "./type-line.ts";
import { unchangeableEvent } from "./unchangeable.ts";

/** Several times the longest real text. */
const MOST_CHARACTERS = 10_000;

export interface CompiledFace {
  /** Not to be played with if there are `refusals`. */
  readonly characteristics: Characteristics;
  readonly lines: readonly CompiledLine[];
  readonly refusals: readonly Refusal[];
  readonly rules: ReadonlySet<Rule>;
  readonly contests: readonly Contest[];
}

const defines = (abilities: readonly Ability[], stat: string): boolean =>
  contains(
    abilities,
    (node) =>
      (node.defining === true || contains(node.event, ({ kind }) => kind === "enters")) &&
      contains(node, (change) => change.kind === "setPowerToughness" && stat in change),
  );

const setsOnCondition = (abilities: readonly Ability[], stat: string): boolean =>
  abilities.some(
    (ability) =>
      ability.kind === "static" &&
      ability.effects.some(
        (effect) =>
          effect.kind === "modify" &&
          effect.affected.kind === "self" &&
          effect.changes.some((change) => change.kind === "setPowerToughness" && stat in change),
      ),
  );

/** 107.3m: a printed loyalty of X is the X that the spell was cast with. */
const X_LOYALTY: Ability = {
  kind: "static",
  text: "This permanent enters with X loyalty counters on it.",
  rule: "306.5b",
  effects: [
    {
      kind: "replace",
      event: { kind: "enters", object: IS_SELF },
      with: { kind: "entersWithCounters", counter: "loyalty", amount: { kind: "x" } },
    },
  ],
};

export function compileFace(face: PrintedFace, language: Language, others: readonly PrintedFace[] = []): CompiledFace {
  const { name } = face;
  const refusals: Refusal[] = [];
  const refuse = (line: string, reason: string): null => {
    refusals.push(frameRefusal(name, line, reason));
    return null;
  };
  const typeLine = face.type_line ?? "";
  const types = readTypeLine(typeLine, language.newWords.subtypes) ??
    refuse(typeLine, "this type line is not supported") ?? { supertypes: [], types: [], subtypes: [] };
  const manaCost = face.mana_cost
    ? (parseManaCost(face.mana_cost) ?? refuse(face.mana_cost, "this mana cost is not understood"))
    : null;
  const written = face.oracle_text ?? "";
  const isTooLong = written.length > MOST_CHARACTERS;
  if (isTooLong)
    refuse(`${written.slice(0, 60)}...`, `the text is longer than the limit of ${MOST_CHARACTERS} characters`);
  const { lines, faults, rules, contests } = compileText(
    {
      name,
      names: namesOf(name, types.supertypes.includes("Legendary") || types.types.includes("Planeswalker")),
      text: isTooLong ? "" : plainText(written),
      otherText: others.map((other) => `\n${plainText(other.oracle_text ?? "")}`).join(""),
      self: allOf(
        ...types.types.map((type): Filter => ({ kind: "type", type })),
        ...(face.power ? [{ kind: "type", type: "Creature" } as const] : []),
      ),
      subtypes: types.subtypes,
      selfIsSpell: types.types.includes("Instant") || types.types.includes("Sorcery"),
      announcesX: manaCost?.some(({ symbol }) => symbol === "x") ?? false,
    },
    language,
  );
  refusals.push(...faults.map((fault) => ({ face: name, ...fault })));
  const hasXLoyalty = face.loyalty === "X" && manaCost?.some(({ symbol }) => symbol === "x") === true;
  const abilities = withExileLinks([...lines.flatMap((line) => line.abilities), ...(hasXLoyalty ? [X_LOYALTY] : [])]);
  noteOrigin(abilities, {
    name,
    text: plainText(written),
    compile: (text) => {
      const again = compileFace({ ...face, oracle_text: text }, language, others);
      return again.refusals.length === 0 ? again.characteristics.abilities : undefined;
    },
  });
  for (const { line, abilities: own } of lines) {
    const reason = unchangeableEvent(own, language);
    if (reason) refusals.push({ face: name, line, words: line, column: 0, cause: "unread", reason });
  }
  if (faults.length === 0 && danglingReference(abilities)) {
    const line = lines.map((each) => each.line).join("\n");
    refusals.push({
      face: name,
      line,
      words: line,
      column: 0,
      cause: "unbound",
      reason: "it speaks of something that is out of its reach",
    });
  }
  const stat = (field: "power" | "toughness" | "loyalty" | "defense"): number | null => {
    const printed = face[field];
    if (printed === undefined) return null;
    if (/^[+-]?\d{1,9}$/.test(printed)) return Number(printed);
    if (field === "loyalty" && hasXLoyalty) return 0;
    if (!printed.includes("*")) return refuse(`${field} ${printed}`, "this is not a number");
    // 208.2a. An unread line may be the missing definition, and is reported already.
    if (faults.length > 0) return 0;
    // Where what sets it does not apply or is lost, the star is 0 (107.2).
    return defines(abilities, field) || setsOnCondition(abilities, field)
      ? Number(/^\d+(?=[+-]\*$)|(?<=^\*\+)\d+$/.exec(printed)?.[0] ?? 0)
      : refuse(`${field} ${printed}`, "no ability defines it");
  };
  const indicated = face.color_indicator ?? (manaCost ? [] : (face.colors ?? []));
  const ofCost = colorsOfCost(manaCost ?? []);
  const characteristics: Characteristics = {
    name,
    manaCost,
    manaValue: manaValueOfCost(manaCost ?? []),
    colors: COLORS.filter((color) => ofCost.includes(color) || indicated.includes(color)),
    ...types,
    abilities,
    power: stat("power"),
    toughness: stat("toughness"),
    loyalty: stat("loyalty"),
    defense: stat("defense"),
  };
  return { characteristics, lines, refusals, rules, contests };
}
