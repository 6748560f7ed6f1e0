/** Players call an ability by what it does: "Solemn Simulacrum's land search", "the destroy trigger". */

import { typeWord } from "../../oracle/categories.ts";
import { oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { bareNoun, whose } from "../grammar/categories.ts";
import { ability } from "../grammar/nouns.ts";
import type { WhichAbility } from "../meaning.ts";
import { abilitiesIn } from "../pairs/traits.ts";
import { cardIn } from "./retell/nouns-in.ts";

/** Each with a word that such an ability's text has. */
const deedName = words({
  "[card] draw": "draw",
  "[land|creature|basic] (search|tutor)": "search",
  "(ping|damage)": "damage",
  "(drain|life loss)": "lose",
  "(lifegain|life gain)": "gain",
  "(discount|cost reduction)": " less",
  "(bounce|reanimate|reanimation|recursion)": "return",
  "(flicker|blink)": "exile",
  "(pump|buff|anthem)": "+",
  "(regen|regeneration)": "regenerate",
  token: "token",
  mana: "add",
  ...Object.fromEntries(
    "destroy exile mill scry surveil untap discard reveal copy fight return".split(" ").map((word) => [word, word]),
  ),
});
const madeName = phrase(t`${typeWord}`, ({ filter }) =>
  filter.kind === "subtype" ? filter.subtype.toLowerCase() : undefined,
);
const sort = words<WhichAbility>({ trigger: { sort: "triggered" }, "(ability|effect|thing|part)": {} });
/** By themselves, these name what the ability yields. */
const YIELDS = ["token", "add", "damage", "copy"];

export const abilityNames: Text = [
  rule(ability, t`ping`, () => ({ word: "damage" })),
  rule(ability, t`${oneOf(deedName, madeName)} ${sort}`, (word, which) => ({ ...which, word })),
  rule(bareNoun, t`${whose} ${deedName}`, (of, word) =>
    !YIELDS.includes(word) && abilitiesIn(cardIn(of)).some(({ text }) => text.toLowerCase().includes(word))
      ? { kind: "ability", of, which: { word } }
      : undefined,
  ),
];
