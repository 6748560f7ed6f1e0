import type { CardSource, PrintedCard } from "../cards/printed.ts";
import type { RuleNumber } from "../rules/numbers.ts";
import { arePartners, canBeCommander, choosesColour, companionCondition, isBackground } from "./commander.ts";
import { countCards, type Deck, type DeckEntry, mergeEntries } from "./deck.ts";
import type { DeckFormat } from "./formats.ts";
import { colourIdentity, copyLimit, hasType, isCard, landColours } from "./printed-facts.ts";

interface DeckProblem {
  readonly message: string;
  readonly rule?: RuleNumber;
}

export interface Legality {
  readonly format: string;
  readonly legal: boolean;
  readonly problems: readonly { readonly message: string; readonly rule?: string }[];
  /** What the card data can't settle. */
  readonly unchecked: readonly string[];
}

/** `meetsCondition` is whether the deck fulfils its companion's condition, where the caller could tell. */
export function checkLegality(
  deck: Deck,
  format: DeckFormat,
  cards: Pick<CardSource, "find">,
  meetsCondition?: boolean,
): Legality {
  const known = (entries: readonly DeckEntry[]): PrintedCard[] => entries.flatMap(({ name }) => cards.find(name) ?? []);
  const commanders = known(deck.commander);
  // Where a format has no sideboard, what a list keeps there is no part of the deck, but for a companion.
  const outside = deck.sideboard.filter(({ name }) => format.sideboard > 0 || name === deck.companion);
  const entries = mergeEntries([...deck.commander, ...deck.main, ...outside]);
  const isLed = format.leader !== undefined && commanders.length > 0 && commanders.length === deck.commander.length;
  const problems = [
    ...sizeProblems(deck, format),
    ...supplementaryProblems(deck, format, cards),
    ...entries.flatMap((entry) => cardProblems(entry, cards.find(entry.name), format, commanders)),
    ...(isLed ? [...leaderProblems(commanders, format), ...colourProblems(commanders, known(entries), format)] : []),
  ];
  const companion = deck.companion === undefined ? undefined : cards.find(deck.companion);
  const condition = companion && companionCondition(companion);
  if (companion && condition === undefined)
    problems.push({ message: `${companion.name} has no companion ability.`, rule: "702.139a" });
  if (condition !== undefined && meetsCondition === false)
    problems.push({
      message: `The deck does not meet the condition of ${deck.companion}: ${condition}`,
      rule: "702.139a",
    });
  const unchecked = [
    ...(condition === undefined || meetsCondition !== undefined
      ? []
      : [`The condition of the companion, ${deck.companion}: ${condition}`]),
    ...(format.leader === "pauper" ? ["Whether the commander was ever printed at uncommon."] : []),
    ...(outside.length < deck.sideboard.length ? [`The sideboard, which ${format.name} does not use.`] : []),
  ];
  return { format: format.name, legal: problems.length === 0, problems, unchecked };
}

function sizeProblems(deck: Deck, { name, size, isExactSize, sideboard, leader, rules }: DeckFormat): DeckProblem[] {
  const problems: DeckProblem[] = [];
  const total = countCards(deck.main) + countCards(deck.commander);
  if (total < size || (isExactSize && total > size)) {
    const message = `The deck has ${total} cards, and needs ${isExactSize ? "exactly" : "at least"} ${size}.`;
    problems.push({ message, rule: rules.size });
  }
  const outside = countCards(deck.sideboard);
  if (sideboard > 0 && outside > sideboard)
    problems.push({ message: `The sideboard has ${outside} cards, and may have ${sideboard}.`, rule: rules.sideboard });
  if (leader && deck.commander.length === 0)
    problems.push({ message: 'The deck has no commander. Put it under a line that says "Commander".', rule: "903.3" });
  if (!leader && deck.commander.length > 0)
    problems.push({ message: `The deck has a commander, and ${name} has none.` });
  return problems;
}

/** 717.2a, 717.2b, 123.2a, 123.2b */
function supplementaryProblems(
  { supplementary = [] }: Deck,
  format: DeckFormat,
  cards: Pick<CardSource, "find">,
): DeckProblem[] {
  const isLimited = format.name === "limited";
  const kinds = [
    { type: "Attraction", noun: "Attractions", least: isLimited ? 3 : 10, rule: isLimited ? "717.2b" : "717.2a" },
    { type: "Stickers", noun: "sticker sheets", least: isLimited ? 1 : 10, rule: "123.2a" },
  ] as const;
  return kinds.flatMap(({ type, noun, least, rule }) => {
    const entries = supplementary.filter(({ name }) => [cards.find(name)].some((card) => card && hasType(card, type)));
    const total = countCards(entries);
    const singly = { ...format, copies: isLimited ? format.copies : 1, rules: { copies: rule } };
    return [
      ...(total > 0 && total < least
        ? [{ message: `The deck has ${total} ${noun}, and needs ${least} or none.`, rule }]
        : []),
      ...entries.flatMap((entry) => cardProblems(entry, cards.find(entry.name), singly, [])),
    ];
  });
}

function cardProblems(
  { name, count }: DeckEntry,
  card: PrintedCard | undefined,
  format: DeckFormat,
  commanders: readonly PrintedCard[],
): DeckProblem[] {
  if (!card) return [{ message: `${name} is no known card.` }];
  if (!isCard(card)) return [{ message: `${name} is a token or the like, and no card.`, rule: "108.2b" }];
  const leads = commanders.includes(card);
  const status = format.name === "limited" ? "legal" : card.legalities?.[format.name];
  if (status === "banned") return [{ message: `${name} is banned.` }];
  if (status === undefined) return [{ message: `The card data does not say that ${name} is legal in ${format.name}.` }];
  // Only commons are listed as legal in Pauper Commander, whose commanders are uncommons.
  if (status === "not_legal" && !(leads && format.leader === "pauper"))
    return [{ message: `${name} is not legal in ${format.name}.` }];
  if (status === "restricted" && format.name === "duel" && leads)
    return [{ message: `${name} is banned as a commander.` }];
  if (status === "restricted" && count > 1) return [{ message: `${name} is restricted to 1 copy, and has ${count}.` }];
  const limit = format.name === "limited" ? format.copies : copyLimit(card, format.copies);
  return count > limit
    ? [{ message: `${name} has ${count} copies, and may have ${limit}.`, rule: format.rules.copies }]
    : [];
}

function leaderProblems(commanders: readonly PrintedCard[], { leader }: DeckFormat): DeckProblem[] {
  if (leader === "oathbreaker") {
    const walkers = commanders.filter((card) => hasType(card, "Planeswalker")).length;
    const spells = commanders.filter((card) => hasType(card, "Instant") || hasType(card, "Sorcery")).length;
    const isRight = walkers === spells && walkers <= 2 && walkers + spells === commanders.length;
    return isRight ? [] : [{ message: "The deck must be led by a planeswalker and its signature instant or sorcery." }];
  }
  const [first, second] = commanders;
  if (commanders.length > 2)
    return [{ message: `The deck has ${commanders.length} commanders, and may have 2.`, rule: "702.124g" }];
  if (first && second && !arePartners(first, second))
    return [{ message: `${first.name} and ${second.name} can't be commanders together.`, rule: "702.124a" }];
  const mayLead = (card: PrintedCard): boolean =>
    canBeCommander(card) ||
    (second !== undefined && isBackground(card)) ||
    (leader === "brawl" && hasType(card, "Legendary") && hasType(card, "Planeswalker")) ||
    (leader === "pauper" && hasType(card, "Creature"));
  return commanders
    .filter((card) => !mayLead(card))
    .map(({ name }) => ({ message: `${name} can't be a commander.`, rule: leader === "brawl" ? "903.12c" : "903.3" }));
}

function colourProblems(
  commanders: readonly PrintedCard[],
  cards: readonly PrintedCard[],
  { leader }: DeckFormat,
): DeckProblem[] {
  const leading = leader === "oathbreaker" ? commanders.filter((card) => hasType(card, "Planeswalker")) : commanders;
  const identity = new Set(leading.flatMap(colourIdentity));
  const beyond = (card: PrintedCard): string[] =>
    [...new Set([...colourIdentity(card), ...landColours(card)])].filter((colour) => !identity.has(colour));
  // 903.12e
  const freeBasic =
    leader === "brawl" &&
    identity.size === 0 &&
    cards.find((card) => hasType(card, "Basic") && beyond(card).length > 0);
  const isFree = (card: PrintedCard): boolean =>
    !!freeBasic && hasType(card, "Basic") && landColours(card).join() === landColours(freeBasic).join();
  // 903.4b: each such choice is taken to be the colour that the most cards need.
  for (const _ of leading.filter(choosesColour)) {
    const needed = cards.flatMap(beyond);
    const need = (colour: string): number => needed.filter((other) => other === colour).length;
    const [chosen] = [...new Set(needed)].sort((a, b) => need(b) - need(a));
    if (chosen) identity.add(chosen);
  }
  return cards
    .filter((card) => beyond(card).length > 0 && !isFree(card))
    .map((card) => ({
      message: `${card.name} has ${beyond(card)
        .map((colour) => `{${colour}}`)
        .join("")}, which is outside the commander's colour identity.`,
      rule: landColours(card).length > 0 ? "903.5d" : "903.5c",
    }));
}
