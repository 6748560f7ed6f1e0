/** Cards that are understood, but that are unlikely to do what their designer meant. */
import { closest } from "../cards/closest.ts";
import type { PrintedCard } from "../cards/printed.ts";
import type { Characteristics, CompiledCard } from "../ir/card.ts";
import { KEYWORD_COUNTERS } from "../mechanics/actions/counters/ir.ts";
import { contains, isBranch } from "../oracle/tree.ts";
import { compileCard } from "./compile.ts";

export interface Warning {
  /** The name of the face. */
  readonly face: string;
  readonly cause: "no enchant ability" | "no mana cost" | "misspelt counter";
  /** Whole sentences, with the likely fix. */
  readonly message: string;
}

/** 122.1. Shorter names, such as "rad" and "hone", are one slip from too many words that may be meant. */
const MEANINGFUL_COUNTERS: readonly string[] = [
  ...KEYWORD_COUNTERS,
  ...["shield", "stun", "loyalty", "poison", "defense", "finality", "energy"],
];

/** The layouts whose second face can be cast. */
const CAST_FROM_EITHER: ReadonlySet<string> = new Set(["split", "room", "adventure", "prepare", "modal_dfc"]);

/** "skip" keeps out of the abilities that it gives to other objects. */
const has = ({ abilities }: Characteristics, test: Parameters<typeof contains>[1]): boolean =>
  contains(abilities, (node) => ("abilities" in node && node.kind !== "keyword" ? "skip" : test(node)));

function lacksEnchant(face: Characteristics): boolean {
  return face.subtypes.includes("Aura") && !has(face, ({ kind }) => kind === "enchant");
}

/** 118.6a: an alternative cost can be paid where the mana cost can't. */
function cantBeCast(face: Characteristics): boolean {
  const isNeverCast = face.types.length === 0 || face.types.includes("Land") || face.subtypes.includes("Attraction");
  const hasOtherWay = has(face, ({ kind, manner, cards }) => {
    const isOwn = kind === "ownWay" || (kind === "play" && isBranch(cards) && cards.kind === "self");
    return kind === "madness" || (isOwn && isBranch(manner) && manner.cost !== undefined);
  });
  return face.manaCost === null && !isNeverCast && !hasOtherWay;
}

function misspeltCounters({ abilities }: Characteristics): string[] {
  const names = new Set<string>();
  contains(abilities, ({ counter }) => typeof counter === "string" && names.add(counter) && false);
  return [...names].flatMap((name) => {
    // "Death" is no slip for "deathtouch", nor "vitality" for "finality".
    const alike = MEANINGFUL_COUNTERS.filter((each) => each[0] === name[0] && Math.abs(each.length - name.length) < 2);
    const [meant] = alike.includes(name) ? [] : closest(name, alike);
    return meant ? [`A "${name}" counter does nothing by itself (122.1). Did you mean a "${meant}" counter?`] : [];
  });
}

function warningsOf({ faces, layout }: CompiledCard, hasCost: boolean): Warning[] {
  return faces.flatMap((face, index) => {
    const warn = (cause: Warning["cause"], message: string): Warning => ({ face: face.name, cause, message });
    const isCast = hasCost && (index === 0 || CAST_FROM_EITHER.has(layout));
    const noEnchant =
      'This Aura has no enchant ability, so it has nothing to be attached to (704.5m). Add a line such as "Enchant creature".';
    const noCost =
      'This card has no mana cost, so it can\'t be cast by paying one (118.6). For a free spell, give it "{0}".';
    return [
      ...(lacksEnchant(face) ? [warn("no enchant ability", noEnchant)] : []),
      ...(isCast && cantBeCast(face) ? [warn("no mana cost", noCost)] : []),
      ...misspeltCounters(face).map((message) => warn("misspelt counter", message)),
    ];
  });
}

/** None for a refused card. A wording that `isAlone`, with no type line of the designer's, is not expected to have a cost. */
export function warningsFor(printed: PrintedCard, isAlone = false): Warning[] {
  const compiled = compileCard(printed);
  const isToken = /\btoken\b/i.test(printed.type_line ?? "") || printed.layout === "token";
  return compiled.ok ? warningsOf(compiled.card, !isAlone && !isToken) : [];
}
