/** The families of lands that `is:` knows, each by what its members say. */
import type { PrintedCard } from "../../cards/printed.ts";
import type { LandCycle } from "./trait-names.ts";

/** `text` has no reminders, and has `~` for the land's name. */
type Test = (land: { readonly types: string; readonly text: string; readonly layout?: string }) => boolean;

const BASIC = "(?:Plains|Island|Swamp|Mountain|Forest)";
const COLOUR = String.raw`\{[WUBRG]\}`;
const MANA = String.raw`\{[WUBRGC]\}`;
const TAP_FOR_TWO = String.raw`\{T\}: Add ${COLOUR} or ${COLOUR}\.`;
const TAP_FOR_COLOURLESS = String.raw`\{T\}: Add \{C\}\.`;
const BASICS = new RegExp(BASIC, "g");

/** `~` is the land itself. */
function says(pattern: string): Test {
  const words = new RegExp(pattern.replaceAll("~", "(?:~|[Tt]his land|[Ii]t)"));
  return ({ text }) => words.test(text);
}

/** Those with so many basic land types whose whole text is the pattern. */
function lands(basicTypes: number, pattern: string): Test {
  const isWhole = says(`^(?:${pattern})$`);
  return (land) => (land.types.match(BASICS)?.length ?? 0) === basicTypes && isWhole(land);
}

const TESTS: Readonly<Record<LandCycle, Test>> = {
  fetchland: lands(0, `\\{T\\}, Pay 1 life, Sacrifice ~: Search your library for an? ${BASIC} or ${BASIC} card, .*`),
  shockland: lands(2, "As ~ enters, you may pay 2 life\\. If you don't, ~ enters tapped\\."),
  dual: lands(2, ""),
  checkland: lands(0, `~ enters tapped unless you control an? ${BASIC} or an? ${BASIC}\\.\n${TAP_FOR_TWO}`),
  painland: lands(0, `${TAP_FOR_COLOURLESS}\n${TAP_FOR_TWO} ~ deals 1 damage to you\\.`),
  triome: lands(3, "~ enters tapped\\.\nCycling \\{3\\}"),
  fastland: lands(0, `~ enters tapped unless you control two or fewer other lands\\.\n${TAP_FOR_TWO}`),
  slowland: lands(0, `~ enters tapped unless you control two or more other lands\\.\n${TAP_FOR_TWO}`),
  bondland: lands(0, `~ enters tapped unless you have two or more opponents\\.\n${TAP_FOR_TWO}`),
  tangoland: lands(2, "~ enters tapped unless you control two or more basic lands\\."),
  scryland: lands(0, `~ enters tapped\\.\nWhen ~ enters, scry 1\\.\n${TAP_FOR_TWO}`),
  surveilland: lands(2, "~ enters tapped\\.\nWhen ~ enters, surveil 1\\."),
  gainland: lands(0, `~ enters tapped\\.\nWhen ~ enters, you gain 1 life\\.\n${TAP_FOR_TWO}`),
  bikeland: lands(2, "~ enters tapped\\.\nCycling \\{2\\}"),
  bounceland: lands(
    0,
    `~ enters tapped\\.\nWhen ~ enters, .*\\breturn an? .* you control to its owner's hand\\..*\n\\{T\\}: Add ${MANA}${MANA}\\.`,
  ),
  canopyland: lands(
    0,
    `\\{T\\}, Pay 1 life: Add ${COLOUR} or ${COLOUR}\\.\n\\{1\\}, \\{T\\}, Sacrifice ~: Draw a card\\.`,
  ),
  creatureland: says(`(?:^|\\s)~ becomes? an? [^.\n"]*\\bcreature\\b`),
  // Mana goes in, and several colours come out.
  filterland: says(
    `(?:^|\n)\\{(?:\\d|[WUBRG]/[WUBRG])\\}, \\{T\\}: Add (?:${COLOUR}${COLOUR}[^.]*|\\w+ mana in any combination of colors)\\.$`,
  ),
  pathway: (land) =>
    land.layout === "modal_dfc" && lands(0, `\\{T\\}: Add ${COLOUR}\\.\n\\{T\\}: Add ${COLOUR}\\.`)(land),
  shadowland: lands(
    0,
    `As ~ enters, you may reveal an? ${BASIC} or ${BASIC} card from your hand\\. If you don't, ~ enters tapped\\.\n${TAP_FOR_TWO}`,
  ),
  storageland: says("Remove [\\w ]+ storage counters from ~: Add "),
  triland: lands(0, `~ enters tapped\\.\n\\{T\\}: Add ${COLOUR}, ${COLOUR}, or ${COLOUR}\\.`),
  vergeland: lands(
    0,
    `\\{T\\}: Add ${COLOUR}\\.\n\\{T\\}: Add ${COLOUR}\\. Activate only if you control an? ${BASIC} or an? ${BASIC}\\.`,
  ),
};

/** `types` are those of the card's front, and `text` is that of all its faces, without reminders. */
export function landCyclesOf({ name, layout }: PrintedCard, types: string, text: string): string[] {
  if (!types.includes("Land")) return [];
  const land = { types, layout, text: text.replaceAll(name, "~").replaceAll("enters the battlefield", "enters") };
  return Object.entries(TESTS).flatMap(([cycle, test]) => (test(land) ? cycle : []));
}
