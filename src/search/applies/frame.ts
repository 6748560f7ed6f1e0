import type { Cited } from "../../about/site.ts";
import type { PrintedCard, PrintedFace } from "../../cards/printed.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import type { PrintedField } from "./applied-rule.ts";
import type { Findings } from "./findings.ts";

type Row = readonly [RegExp, Cited];

/** The words of a type line before its dash. */
const TYPES: readonly Row[] = [
  [/\bPlaneswalker\b/, ["306.5b", "306.6", "306.8", "704.5i"]],
  [/\bBattle\b/, ["310.4b", "310.5", "310.6"]],
  [/\b(?:Kindred|Tribal)\b/, ["308.1", "308.2"]],
  [/\bBasic(?= .*Land)/, "205.4c"],
  [/\bSnow(?! Instant| Sorcery)/, "205.4g"],
  [/\bWorld\b/, "704.5k"],
  [/\bLegendary(?= (?:Instant|Sorcery))/, "205.4e"],
  [/\bLegendary(?= .*(?:Creature|Artifact|Enchantment|Land|Planeswalker|Battle))/, "704.5j"],
  [/\bToken\b/, ["111.1", "111.7"]],
  [/\bEmblem\b/, ["114.1", "114.4"]],
  [/\bDungeon\b/, ["309.2", "309.4c", "309.6"]],
  [/\bPlane\b/, ["311.2", "311.4"]],
  [/\bPhenomenon\b/, ["312.2", "312.5", "312.7"]],
  [/\bVanguard\b/, ["313.2", "313.4", "313.6", "313.7"]],
  [/\bScheme\b/, ["314.2", "314.4"]],
  [/(?<!Ongoing )\bScheme\b/, "314.6"],
  [/\bOngoing\b/, "205.4h"],
  [/\bConspiracy\b/, ["315.2", "315.3", "315.5"]],
];

/** When a card of each type is cast. */
const CAST: readonly Row[] = [
  [/\bArtifact\b/, "301.1"],
  [/\bCreature\b/, "302.1"],
  [/\bEnchantment\b/, "303.1"],
  [/\bInstant\b/, "304.1"],
  [/\bPlaneswalker\b/, "306.1"],
  [/\bSorcery\b/, "307.1"],
  [/\bBattle\b/, "310.1"],
];

const SUBTYPES: readonly Row[] = [
  [/\bEquipment\b/, ["301.5", "704.5n"]],
  [/\bFortification\b/, ["301.6", "704.5n"]],
  [/\bVehicle\b/, ["301.7a", "301.7b"]],
  [/\bAura\b/, ["303.4", "704.5m"]],
  [/\bRole\b/, "303.7a"],
  [/\bSiege\b/, ["310.12a", "310.12b", "310.7"]],
  [/\bRoom\b/, ["709.5", "709.5d", "709.5e"]],
  [/\bAdventure\b/, ["715.3", "715.3d", "715.4"]],
  [/\bOmen\b/, ["720.3", "720.3d", "720.4"]],
  [/\bAttraction\b/, ["717.2", "717.4", "717.5"]],
];

/** 305.6: such a land has a mana ability with {T}, though none is printed. */
const BASIC_LAND_TYPE: Row = [
  /\b(?:Plains|Island|Swamp|Mountain|Forest)\b/,
  ["305.6", "605.1a", "605.3b", "106.12", "107.5"],
];

const MANA_COST: readonly Row[] = [
  [/\{X\}/, ["107.3g", "202.3e"]],
  [/\{2\/[WUBRG]\}/, "202.3f"],
  [/\{[WUBRG/]+\/P\}/, "202.3g"],
  [/\{[WUBRG2C]\/[WUBRGP](?:\/P)?\}/, "202.2d"],
  [/^\{0\}$/, "118.5a"],
];

/** 107: the symbols that have rules of their own, wherever they are printed. */
export const SYMBOLS: readonly Row[] = [
  [/\{T\}/, "107.5"],
  [/\{Q\}/, "107.6"],
  [/\{E\}/, "107.14"],
  [/\{C\}/, "107.4c"],
  [/\{S\}/, "107.4h"],
  [/\{[WUBRG2C]\/[WUBRG](?:\/P)?\}/, "107.4e"],
  [/\{[WUBRG/]+\/P\}/, "107.4f"],
  [/\{H\}/, "107.4g"],
  [/\{PW\}/, "107.11"],
  [/\{CHAOS\}/, "107.12"],
  [/\{TK\}/, "107.17"],
  [/\{P\}(?= worth of modes)/, ["107.18", "700.2i"]],
];

function layoutRules({ layout, card_faces: faces = [] }: PrintedCard): readonly RuleNumber[] {
  const lands = faces.filter(({ type_line }) => /\bLand\b/.test(type_line ?? "")).length;
  switch (layout ?? (faces.length > 1 ? "transform" : "normal")) {
    case "transform":
      return ["712.2", "712.8a", "712.8e"];
    case "modal_dfc":
      return [
        "712.3",
        "712.8a",
        "712.8f",
        ...(lands > 0 ? ["712.12" as const] : []),
        ...(lands < 2 ? ["712.11b" as const] : []),
      ];
    case "meld":
      return ["712.4", "712.8g", "712.21"];
    case "split":
      return ["709.3", "709.4", "709.4b"];
    case "flip":
      return ["710.1c", "710.2"];
    case "prepare":
      return ["722.3", "722.3c", "722.4"];
    default:
      return [];
  }
}

/** Whether the face can be cast from a hand or played as its card's type says. */
function isPlayed({ layout, card_faces: faces }: PrintedCard, face: PrintedFace, index: number): boolean {
  if (
    /\bToken\b/.test(face.type_line ?? "") ||
    /token/.test(layout ?? "") ||
    /^Aftermath\b/.test(face.oracle_text ?? "")
  ) {
    return false;
  }
  if (/\b(?:Attraction|Contraption)\b/.test(face.type_line ?? "")) return false;
  // The result of a meld is listed as a card of its own.
  if (layout === "meld" && !faces && !face.mana_cost && !/\bLand\b/.test(face.type_line ?? "")) return false;
  return index === 0 || layout === "modal_dfc" || layout === "split" || layout === "adventure";
}

/** The rules that a face's types, cost and layout bring in, whatever its text says. */
export function readFrame(card: PrintedCard, face: PrintedFace, index: number, findings: Findings): void {
  const cite = (field: PrintedField, rows: readonly Row[], from = 0, to?: number): void => {
    const text = (face[field] ?? "").slice(from, to);
    for (const [cue, cited] of text === "" ? [] : rows) {
      const match = cue.exec(text);
      const start = from + (match?.index ?? 0);
      if (match) findings.add(cited, { face: index, field, start, end: start + match[0].length });
    }
  };
  const { type_line: typeLine = "", oracle_text: text = "" } = face;
  const dash = `${typeLine}—`.search(/—| - |--/);
  const types = (...rows: readonly Row[]): void => cite("type_line", rows, 0, dash);
  const subtypes = (...rows: readonly Row[]): void => cite("type_line", rows, dash);
  const isToken = /\bToken\b/.test(typeLine);
  const isLand = /\bLand\b/.test(typeLine.slice(0, dash));
  types(...TYPES);
  if (/\b(?:Artifact|Enchantment|Battle|Instant|Sorcery)\b/.test(typeLine.slice(0, dash))) subtypes(...SUBTYPES);
  if (isLand) subtypes(BASIC_LAND_TYPE);
  if (!/^Read ahead\b/m.test(text) && /^I\b/m.test(text)) subtypes([/\bSaga\b/, "714.3a"]);
  if (isPlayed(card, face, index)) {
    if (isLand) types([/\bLand\b/, "305.1"], [/\b(?:Artifact|Enchantment) Land\b|\bLand Creature\b/, "305.9"]);
    else if (face.mana_cost) {
      types(...CAST);
      subtypes([/\bAura\b/, ["303.4a", "115.1b", "608.3b"]]);
    } else if (face.mana_cost === "" && index === 0) types([CASTABLE, ["202.1b", "118.6"]]);
  }
  cite("mana_cost", [...MANA_COST, ...SYMBOLS]);
  if (!/^X is\b|(?<!where) X is the/m.test(text)) cite("mana_cost", [[/\{X\}/, "107.3a"]]);
  for (const field of isToken ? [] : (["power", "toughness"] as const)) cite(field, [[/.*\*.*/, "208.2"]]);
  if (face.color_indicator?.length) types([/\S.*\S/, "204.2"]);
  // The second face is what shows the layout.
  if (!isToken && index === Math.min(1, (card.card_faces?.length ?? 1) - 1)) cite("name", [[/.+/, layoutRules(card)]]);
}

const CASTABLE = /\b(?:Artifact|Creature|Enchantment|Instant|Planeswalker|Sorcery)\b/;
