/** "The lands from Skyshroud Claim" and "Ilharg's creature" take for granted that the card has done what it says. */

import type { Filter } from "../../../ir/filter.ts";
import { BASIC_LAND_TYPES } from "../../../ir/subtypes.ts";
import type { Text } from "../../../oracle/declarations.ts";
import { rule, t } from "../../../oracle/rule.ts";
import { canonical, contains } from "../../../oracle/tree.ts";
import { bareNoun, whose } from "../../grammar/categories.ts";
import { head, thing } from "../../grammar/nouns.ts";
import type { NamedCard, Noun, Sentence, Thing } from "../../meaning.ts";
import { hasKind } from "../../pairs/traits.ts";
import type { Acting } from "../../pairs/uses.ts";
import { waitsForOthers } from "../../pairs/uses.ts";
import type { StateVerb } from "../../verb.ts";
import { CREATE } from "../../verbs/tokens.ts";
import { MOVE } from "../../verbs/zones.ts";
import { atWork, deedMeant } from "./at-work.ts";
import { cardIn, everyNounIn, I, sideOf, spellIn, withEveryNoun } from "./nouns-in.ts";

/** It is never played: the card's deed is told in its place. */
const COMES_FROM: StateVerb = {
  name: "come from",
  roles: {},
  says: "{object} comes from {source}",
  holdsIn: () => [],
  ways: () => [],
};

type Head = Parameters<typeof thing>[1];

/** The one deed by which the card creates such a thing, or puts it onto the battlefield. */
function deedThatBrings(card: NamedCard, qualities: readonly Filter[]): Acting | undefined {
  const isMade = qualities.every(({ kind }) => kind === "token" || kind === "subtype");
  const deed = deedMeant(card, isMade ? CREATE : MOVE);
  const brings = isMade ? hasKind(deed?.body, "create") : contains(deed?.body, ({ to }) => to === "battlefield");
  const speaksOf = (each: Filter): boolean =>
    each.kind === "token" ||
    contains(
      deed?.body,
      (node) =>
        canonical(node) === canonical(each) ||
        (each.kind === "subtype" && Array.isArray(node.subtypes) && node.subtypes.includes(each.subtype)) ||
        (each.kind === "type" && each.type === "Land" && BASIC_LAND_TYPES.has(`${node.subtype}`)),
    );
  return brings && qualities.length > 0 && qualities.every(speaksOf) ? deed : undefined;
}

function product(kind: Head, source: Noun): Noun | undefined {
  const card = cardIn(source);
  return card && !kind.card && deedThatBrings(card, kind.qualities)
    ? thing("the", kind, { relatives: [{ verb: COMES_FROM, means: source }] })
    : undefined;
}

export const productNouns: Text = [
  rule(bareNoun, t`(the|my) ${head} (from|off|off of|made by|i get from|i get off) ${bareNoun}`, product),
  rule(bareNoun, t`${whose} ${head}`, (source, kind) => product(kind, source)),
];

/** Tells the deed first, unless the story does, and leaves "the lands" to be what it brought. */
export function withProductsMade(sentences: readonly Sentence[]): readonly Sentence[] {
  const nouns = sentences.flatMap(everyNounIn);
  const made = nouns.find((noun): noun is Thing => noun.kind === "thing" && noun.relatives[0]?.verb === COMES_FROM);
  const source = made?.relatives[0]?.means;
  const card = cardIn(source);
  const deed = made && card && deedThatBrings(card, made.qualities);
  // Who gets it rests on how we would have the card used, which a demonstration states.
  if (!deed || nouns.some(({ kind }) => kind === "who") || source?.kind !== "thing") return sentences;
  const isTold = nouns.some((noun) => cardIn(noun)?.printed === card.printed);
  // Whether it can attack would rest on when we had it made.
  if (!isTold && contains(sentences, ({ name }) => name === "attack" || name === "block") && !waitsForOthers(deed))
    return sentences;
  const isToken = hasKind(deed.body, "create");
  const plain: Noun = {
    ...made,
    qualities: isToken && !hasKind(made.qualities, "token") ? [...made.qualities, { kind: "token" }] : made.qualities,
    relatives: made.relatives.slice(1),
    which: isToken || spellIn(source) ? undefined : "other",
  };
  const making = atWork(sideOf(source.whose) ?? I, { ...source, determiner: "a" }, deed);
  return sentences.map((each, at) =>
    withEveryNoun(each, (noun) => (noun === made ? plain : noun), at === 0 && !isTold ? [making] : []),
  );
}
