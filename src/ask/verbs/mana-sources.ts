/** How it is said which sources pay for something. */

import { oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { active, adjunct, bareNoun, noun, simple, whose } from "../grammar/categories.ts";
import { infinitive } from "../grammar/clauses.ts";
import { type Clause, type Noun, SUBJECT } from "../meaning.ts";
import { ACTIVATE, CAST } from "./casting.ts";
import { isAction } from "./manner.ts";
import { PAY_WITH } from "./paying.ts";

const forWhat = oneOf<Noun | null>(
  phrase(t`[for] ${bareNoun}`, (object) => (object.kind === "pronoun" ? undefined : object)),
  t`[for] the [mana|total|activation] cost of|for ${bareNoun}`,
  t`[for] ${bareNoun}'s [mana|total|activation] cost`,
  words({ "[for] (it|the cost|its cost|the activation|the mana cost|the activation cost)": null }),
);
const payingWith = (deed: Clause, object: Noun | null): Clause | undefined =>
  deed.details?.some(({ verb }) => verb.name !== "add mana") || deed.verb === CAST
    ? undefined
    : { verb: PAY_WITH, doer: SUBJECT, object: object ?? undefined, details: [deed] };
const payingFrom = (means: Noun, object: Noun | null): Clause => ({
  verb: PAY_WITH,
  doer: SUBJECT,
  object: object ?? undefined,
  means,
});
const manaOf = oneOf(t`[the] mana (from|produced by|of|made by|added by) ${noun}`, t`${whose} mana`);

/** What mana is spent on. To activate a card is to pay for its ability, even where the card could also be cast. */
export const spentOn = oneOf<Noun>(
  t`(to cast|to pay for|on) ${bareNoun}`,
  phrase(t`to activate ${bareNoun}`, (of) =>
    of.kind === "ability" ? of : { kind: "ability", of, which: { sort: "activated" } },
  ),
);

export const manaSources: Text = [
  rule(active, t`${simple} [in order] to [help] pay ${forWhat}`, payingWith),
  rule(active, t`tap|use ${noun} to [help] pay ${forWhat}`, (source, object) => payingFrom(source, object)),
  rule(active, t`tap|use ${noun} to [help] cast|activate ${bareNoun}`, (source, object) => payingFrom(source, object)),
  rule(active, t`use|spend ${manaOf} ${oneOf(spentOn, t`for ${bareNoun}`)}`, (source, object) =>
    payingFrom(source, object),
  ),
  rule(
    active,
    t`${oneOf(t`use|spend ${manaOf}`, t`tap|use ${noun}`)} to [help] pay [part of|some of|all of] the cost (to|of) ${simple}`,
    (source, action) =>
      isAction(action) && action.object && !action.details && !action.manner
        ? payingFrom(source, action.object)
        : undefined,
  ),
  rule(active, t`use|spend ${manaOf} to ${infinitive}`, (source, action) =>
    action.verb === ACTIVATE && action.object?.kind === "ability" && !action.details
      ? payingFrom(source, action.object)
      : undefined,
  ),
  specific(
    rule(active, t`${infinitive} and ${infinitive} [in order] to [help] pay ${forWhat}`, (deed, other, object) => {
      const [first, second] = [deed, other].map((each) => payingWith(each, object));
      return first && second && { ...first, details: [deed, other] };
    }),
  ),
  rule(active, t`pay for ${bareNoun} with|using ${oneOf(manaOf, noun)}`, (object, source) =>
    payingFrom(source, object),
  ),
  rule(
    adjunct,
    t`with|using ${manaOf}`,
    (source) => (said) =>
      isAction(said) && !said.details && !said.manner && said.object ? payingFrom(source, said.object) : undefined,
  ),
];
