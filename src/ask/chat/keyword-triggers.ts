/** "Does a fetchland trigger landfall twice?" is tried against a plain card that has such a trigger. */

import { opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { bareNoun, sentence } from "../grammar/categories.ts";
import { whether } from "../grammar/linking.ts";
import { thing } from "../grammar/nouns.ts";
import { type Clause, type NamedCard, type Noun, type Sentence, SUBJECT } from "../meaning.ts";
import { standIn } from "../stage/stand-ins.ts";
import { TRIGGER, triggeredBy } from "../verbs/triggers.ts";
import { I } from "./retell/nouns-in.ts";

const one = (card: NamedCard): Noun => thing("a", { card, qualities: [], number: "one" }, { whose: I });
const watching = (event: string): NamedCard => standIn("Watcher", "Enchantment", `Whenever ${event}, you get {E}.`);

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

export const keywordTriggers: Text = [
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
];
