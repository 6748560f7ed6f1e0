/** The faces of a card, and the cards of a face-down or merged permanent. */

import { objectOf } from "../../engine/state/read.ts";
import { flag, many, opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { active, adjunct, bareNoun, gapped, question, relative, someone } from "../grammar/categories.ts";
import { transitive } from "../grammar/frames.ts";
import { extended } from "../grammar/linking.ts";
import { cardName, head, thing } from "../grammar/nouns.ts";
import { type NamedCard, type Noun, SUBJECT } from "../meaning.ts";
import { standIn } from "../stage/stand-ins.ts";
import type { EventVerb } from "../verb.ts";
import { CAST } from "./casting.ts";
import { on } from "./core.ts";
import { merged } from "./merged.ts";

const MANIFEST: EventVerb = {
  name: "manifest",
  roles: { object: { wants: "object", zones: ["library", "hand"] } },
  says: "{player} manifests {object}",
  rule: "701.40a",
  seenIn: on("move", ({ object, arriving, player }, game) =>
    objectOf(game, arriving).marks.manifested === true ? { object, result: arriving, player } : false,
  ),
  effect: () => "Manifest the top card of your library.",
};

const named = (card: NamedCard): Extract<Noun, { kind: "thing" }> =>
  thing("bare", { card, qualities: [], number: "one" });
const face = words({
  "(back face|back side|back|transformed side|reverse face|night side)": 1,
  "(front face|front side|front)": 0,
});

/** The face of that card, by its own name. */
function faceOf({ printed }: NamedCard, index: number): NamedCard | undefined {
  const name = printed.card_faces?.[index]?.name;
  return name === undefined ? undefined : { name, printed };
}

/** Words that only say again which face it is. */
const sameFace = (said: NamedCard, index: number, of: NamedCard): boolean => faceOf(of, index)?.name === said.name;
const isTop = flag("(the topmost card|the top card|on top|topmost)");

const MORPH = standIn("Morph Creature", "Creature", "Morph {2}");

export const faceVerbs: Text = [
  specific(
    rule(
      active,
      t`cast|play a (morph|creature face down|creature face-down|card face down|spell face down|face-down creature spell) [with morph|using morph]`,
      () => ({
        verb: CAST,
        doer: SUBJECT,
        object: { ...named(MORPH), determiner: "a" },
        manner: { using: "morph" },
      }),
    ),
  ),
  transitive(MANIFEST, "manifest"),
  rule(head, t`${cardName} [which be|that be] the ${face} of ${cardName}`, (card, index, of) =>
    sameFace(card, index, of) ? { card, qualities: [], number: "one" } : undefined,
  ),
  rule(bareNoun, t`${cardName}'s ${face} ${cardName}`, (of, index, card) =>
    sameFace(card, index, of) ? named(card) : undefined,
  ),
  rule(bareNoun, t`the ${face} of ${cardName}`, (index, of) => {
    const card = faceOf(of, index);
    return card && named(card);
  }),
  rule(
    bareNoun,
    t`a merged|mutated permanent|creature [which|that] (consist of|be made up of|made up of|be made of|made of) ${cardName} ${isTop} and ${cardName} ${isTop}`,
    (first, isFirst, second, isSecond) =>
      isFirst === isSecond
        ? undefined
        : { ...named(isFirst ? first : second), relatives: [merged(SUBJECT, named(isFirst ? second : first))] },
  ),
  rule(relative, t`(that|which) have ${bareNoun} mutated (under|beneath|underneath) it`, (other) =>
    merged(SUBJECT, other),
  ),
  rule(bareNoun, t`the ${words({ "left|first": 0, "right|second": 1 })} (half|side) of ${cardName}`, (index, of) => {
    const card = faceOf(of, index);
    return card && named(card);
  }),
  rule(bareNoun, t`the ${cardName} (half|side|face) ${opt(t`of [the split card] ${cardName}`)}`, (card, whole) =>
    card.printed === (whole ?? card).printed ? named(card) : undefined,
  ),

  rule(
    adjunct,
    t`as ${cardName}`,
    (card) => (said) =>
      said.verb === CAST && said.object?.kind !== "subject" && card.printed.card_faces
        ? { ...said, object: { ...named(card), determiner: "the" } }
        : undefined,
  ),
  rule(
    question,
    t`(which|what) (half|halves|side|face) ${opt(t`of ${bareNoun}`)} (can|could|may) ${someone} ${gapped} ${many(adjunct)}`,
    (of, subject, said, additions) => {
      const object: Noun = { kind: "some", count: "which", of: of ?? { kind: "pronoun", word: "it" } };
      const clause = extended({ ...said, subject, object }, additions);
      return clause && { kind: "can", clause };
    },
  ),
];
