import type { PrintedCard } from "../cards/printed.ts";
import { deckFaces, hasType, paragraphs } from "./printed-facts.ts";

function says(card: PrintedCard, pattern: RegExp): boolean {
  return paragraphs(deckFaces(card)).some((line) => pattern.test(line));
}

/** 903.3 and 903.3a. */
export function canBeCommander(card: PrintedCard): boolean {
  if (says(card, /can be your commander\b/i)) return true;
  const isCreature =
    hasType(card, "Creature") || says(card, /^As long as .* isn't on the battlefield, it's an? .*creature/);
  const hasPowerBox = deckFaces(card)[0]?.power !== undefined;
  return (
    hasType(card, "Legendary") &&
    (isCreature || hasType(card, "Vehicle") || (hasType(card, "Spacecraft") && hasPowerBox))
  );
}

/** Whether some format lets the card be a commander, alone or as one of two. */
export function mayLead(card: PrintedCard): boolean {
  return canBeCommander(card) || isBackground(card) || hasType(card, "Planeswalker");
}

export function isBackground(card: PrintedCard): boolean {
  return hasType(card, "Legendary") && hasType(card, "Background");
}

/** Each partner ability in lower case: "partner", "partner—survivors", "partner with NAME", "choose a background". */
function partnerAbilities(card: PrintedCard): string[] {
  return paragraphs(deckFaces(card))
    .map((line) =>
      line
        .toLowerCase()
        .replace(/ ?— ?/, "—")
        .replace(/^friends forever$/, "partner—$&"),
    )
    .flatMap((line) => (line.startsWith("partner with ") ? [line] : line.split(", ")))
    .filter((ability) => /^(?:partner(?:$|—| with )|choose a background$|doctor's companion$)/.test(ability));
}

function isTheDoctor(card: PrintedCard): boolean {
  return /^Legendary .*Creature — Time Lord Doctor$/.test(deckFaces(card)[0]?.type_line ?? "");
}

/** Whether it can be one of two commanders. */
export function canHavePartner(card: PrintedCard): boolean {
  return isBackground(card) || isTheDoctor(card) || partnerAbilities(card).length > 0;
}

/** Whether the two may be commanders together (702.124h-m). */
export function arePartners(a: PrintedCard, b: PrintedCard): boolean {
  const has = (card: PrintedCard, ability: string): boolean => partnerAbilities(card).includes(ability);
  const names = (card: PrintedCard, other: PrintedCard): boolean =>
    has(card, `partner with ${deckFaces(other)[0]?.name.toLowerCase()}`);
  const chooses = (card: PrintedCard, other: PrintedCard): boolean =>
    (has(card, "choose a background") && isBackground(other)) ||
    (has(card, "doctor's companion") && isTheDoctor(other));
  const shared = partnerAbilities(a).some((ability) => /^partner(?:$|—)/.test(ability) && has(b, ability));
  return shared || (names(a, b) && names(b, a)) || chooses(a, b) || chooses(b, a);
}

/** Whether its player picks a colour for it before the game, which then is part of its colour identity (903.4b). */
export function choosesColour(card: PrintedCard): boolean {
  return says(card, /is your commander, choose a color before the game begins/);
}

/** The words after "Companion —" (702.139a). */
export function companionCondition(card: PrintedCard): string | undefined {
  return paragraphs(deckFaces(card)).flatMap((line) => /^Companion ?— ?(.+)$/.exec(line)?.[1] ?? [])[0];
}
