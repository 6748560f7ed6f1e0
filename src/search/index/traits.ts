/** What `is:` asks about a printed card. */

import type { PrintedCard } from "../../cards/printed.ts";
import { canBeCommander, canHavePartner, companionCondition, isBackground } from "../../decks/commander.ts";
import { manaValue, paragraphs } from "../../decks/printed-facts.ts";
import { OUTLAW_TYPES, PARTY_TYPES } from "../../ir/subtypes.ts";
import { facesOf, joined } from "./faces.ts";
import { landCyclesOf } from "./land-cycles.ts";
import type { Trait } from "./trait-names.ts";

/** A card, with what many tests read worked out once. */
interface Read extends PrintedCard {
  /** Without reminder text. */
  readonly lines: readonly string[];
  readonly text: string;
  readonly frontTypes: string;
}

type Test = (card: Read) => boolean;

const layout =
  (...layouts: string[]): Test =>
  (card) =>
    layouts.includes(card.layout ?? "normal");
const says =
  (pattern: RegExp): Test =>
  (card) =>
    pattern.test(card.text);
const isCreature: Test = (card) => /\bCreature\b/.test(card.frontTypes);
const isToken: Test = (card) => layout("token", "double_faced_token")(card) || card.frontTypes.startsWith("Token");

const hasCreatureType = ({ frontTypes, lines }: Read, types: readonly string[]): boolean =>
  frontTypes.split(" ").some((word) => types.includes(word)) || lines.some((line) => line.startsWith("Changeling"));

/** A line such as "Flying, ward {2}" or "Ward—Pay 2 life.", but not one that an ability word starts. */
function isKeywordLine(line: string, keywords: readonly string[]): boolean {
  const startsWithKeyword = (part: string): boolean => keywords.some((keyword) => part.startsWith(keyword));
  const [head = "", cost] = line.toLowerCase().split(/(?<! )—/);
  if (/ — |:/.test(head) || (cost === undefined && /[."]$/.test(head))) return false;
  return head.split(/[,;] (?!from |and from )/).every(startsWithKeyword);
}

const TESTS: Readonly<Record<Trait, Test>> = {
  split: layout("split"),
  flip: layout("flip"),
  transform: layout("transform"),
  meld: layout("meld"),
  mdfc: layout("modal_dfc"),
  // 712.1
  dfc: layout("transform", "modal_dfc", "meld", "double_faced_token"),
  adventure: layout("adventure"),
  leveler: layout("leveler"),
  token: isToken,
  spell: (card) =>
    !isToken(card) &&
    facesOf(card)
      .slice(0, card.layout === "transform" || card.layout === "flip" ? 1 : undefined)
      .some(
        ({ type_line = "" }) =>
          /\b(Artifact|Battle|Creature|Enchantment|Instant|Planeswalker|Sorcery|Summon)\b/.test(type_line) &&
          !/\bLand\b/.test(type_line),
      ),
  permanent: (card) => /\b(Artifact|Battle|Creature|Enchantment|Land|Planeswalker)\b/.test(joined(card, "type_line")),
  // 700.6
  historic: (card) => /\b(Legendary|Artifact|Saga)\b/.test(joined(card, "type_line")),
  // 700.2
  modal: says(/\bchooses? [^.\n]*(?:—|\.[^\n]*)\n•|^(?:Spree|Tiered)$|\{P\} worth of modes/im),
  vanilla: (card) => isCreature(card) && card.lines.length === 0,
  frenchvanilla: (card) => {
    const keywords = (card.keywords ?? []).map((keyword) => keyword.toLowerCase());
    const lines = card.lines;
    return isCreature(card) && lines.length > 0 && lines.every((line) => isKeywordLine(line, keywords));
  },
  bear: (card) => {
    const [front] = facesOf(card);
    return isCreature(card) && front?.power === "2" && front.toughness === "2" && manaValue(card) === 2;
  },
  party: (card) => isCreature(card) && hasCreatureType(card, PARTY_TYPES),
  outlaw: (card) => hasCreatureType(card, OUTLAW_TYPES),
  hybrid: (card) => /\{[WUBRGC2]\/[WUBRG]/.test(joined(card, "mana_cost")),
  phyrexian: (card) => /\/P\}/.test(joined(card, "mana_cost") + card.text),
  commander: (card) =>
    (card.frontTypes.includes("Legendary") || card.text.includes("commander")) &&
    (canBeCommander(card) || isBackground(card)) &&
    !isToken(card) &&
    !card.all_parts?.some(({ name, component }) => component === "meld_result" && name === card.name),
  partner: (card) => card.frontTypes.includes("Legendary") && canHavePartner(card),
  companion: (card) => card.text.includes("Companion") && companionCondition(card) !== undefined,
  gamechanger: (card) => card.game_changer === true,
  reserved: (card) => card.reserved === true,
  funny: (card) => card.set_type === "funny",
};

const ENTRIES = Object.entries(TESTS);

export function traitsOf(card: PrintedCard): string[] {
  const faces = facesOf(card);
  const lines = paragraphs(faces).filter((line) => line !== "");
  const read = { ...card, lines, text: lines.join("\n"), frontTypes: faces[0]?.type_line ?? "" };
  const cycles = isToken(read) ? [] : landCyclesOf(card, read.frontTypes, read.text);
  return [...ENTRIES.filter(([, test]) => test(read)).map(([name]) => name), ...cycles];
}
