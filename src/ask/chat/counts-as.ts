/** "Does scrying count as drawing?" is tried against a plain card that triggers on the second. */

import { oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { bareNoun, sentence } from "../grammar/categories.ts";
import { whether } from "../grammar/linking.ts";
import { thing } from "../grammar/nouns.ts";
import { type Clause, type NamedCard, type Noun, type Sentence, SUBJECT } from "../meaning.ts";
import { standIn } from "../stage/stand-ins.ts";
import { TRIGGER, triggeredBy } from "../verbs/triggers.ts";
import { CREATURE } from "./nouns.ts";
import { I } from "./retell/nouns-in.ts";
import { sortOfDeed } from "./sorts.ts";

const one = (card: NamedCard): Noun => thing("a", { card, qualities: [], number: "one" }, { whose: I });
const watching = (event: string): NamedCard => standIn("Watcher", "Enchantment", `Whenever ${event}, you get {E}.`);

const watcher = words<NamedCard>({
  "(drawing|a draw|card draw|drawing a card|drawing cards)": watching("a player draws a card"),
  "(dying|a death|a creature dying)": watching("a creature dies"),
  "(discarding|a discard|discard|discarding a card)": watching("a player discards a card"),
  "(sacrificing|a sacrifice|being sacrificed)": watching("a player sacrifices a permanent"),
  "(gaining life|lifegain|life gain)": watching("you gain life"),
  "(entering|entering the battlefield|a etb)": watching("a creature enters"),
});
/** Most deeds are tried by casting a plain spell, so only those that are not are tried against this. */
const CASTING = "(casting|a cast|a spell|casting a spell|casting it|being cast)";
const CAST_WATCHER = watching("a player casts a spell");
const uncast = words<Noun>({
  "(cycling|cycling a card)": one(standIn("Cycling Land", "Land", "Cycling {2}")),
  "(playing a land|a land drop|a land)": one(standIn("Land", "Land", "")),
});
const deed = oneOf<Noun>(
  phrase(t`${sortOfDeed}`, one),
  words({ "[a] token": thing("a", { qualities: [CREATURE, { kind: "token" }], number: "one" }) }),
);

function triggering(cause: Noun, card: NamedCard, repeats?: Clause["repeats"]): Sentence | undefined {
  const said = triggeredBy({ verb: TRIGGER, object: SUBJECT }, cause);
  return said && { statements: [], question: whether({ ...said, repeats, subject: one(card) }) };
}

const LANDFALL = watching("a land you control enters");
const rewarded = words<NamedCard>({
  landfall: LANDFALL,
  prowess: watching("you cast a noncreature spell"),
  magecraft: watching("you cast or copy an instant or sorcery spell"),
});
const named = phrase(t`${bareNoun}`, (said) => (said.kind === "thing" && !said.wanted ? said : undefined));

export const countsAs: Text = [
  specific(
    rule(
      sentence,
      t`[so] do|will ${named} (trigger|proc|count for|give me) ${rewarded} ${opt(words({ twice: 2 }))}`,
      (cause, card, repeats) => triggering(cause, card, repeats ?? undefined),
    ),
  ),
  specific(
    rule(sentence, t`how many ${rewarded} trigger [do i get] (off|off of|from|with) ${named}`, (card, cause) =>
      triggering(cause, card, "asked"),
    ),
  ),
  specific(rule(sentence, t`[so] do|will ${deed} count as ${watcher}`, (cause, card) => triggering(cause, card))),
  specific(
    rule(sentence, t(["[so] do|will", `count as ${CASTING}`], uncast), (cause) => triggering(cause, CAST_WATCHER)),
  ),
];
