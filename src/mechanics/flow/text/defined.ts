/** Keyword actions and abilities that the grammar lacks, and that the imported rules define in the words of a card. */

import type { Ability } from "../../../ir/ability.ts";
import type { Effect } from "../../../ir/effect.ts";
import { manaCostText } from "../../../ir/mana-cost.ts";
import type { Definition } from "../../../ir/new-words.ts";
import {
  type Category,
  digits,
  effect,
  expansion,
  manaCost,
  numeral,
  oneOf,
  opt,
  phrase,
  rule,
  said,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { wordsOf } from "../../../oracle/tokens.ts";

const named = (of: Definition["of"]): Category<Definition> => ({
  name: `new keyword ${of}`,
  starts: ({ definition }) => definition?.of === of,
  scan(tokens, index): [Definition, number][] {
    const definition = tokens[index]?.definition;
    return definition?.of === of ? [[definition, wordsOf(definition.name).length]] : [];
  },
});

const newAbility = named("ability");

/** The abilities that it stands for. */
export const definedKeyword: Category<readonly Ability[]> = phrase(
  t`${oneOf<string>(
    phrase(t`${newAbility}`, ({ takes, meaning }) => (takes ? undefined : meaning)),
    phrase(t`${newAbility} ${digits}`, ({ takes, meaning }, n) =>
      takes === "number" ? meaning.replace(/\bN\b/g, String(n)) : undefined,
    ),
    phrase(t`${newAbility} ${manaCost}`, ({ takes, meaning }, mana) =>
      takes === "cost" ? meaning.replace(/\[cost\]/gi, manaCostText(mana)) : undefined,
    ),
  )}`,
  (meaning) => [expansion(meaning)],
);

export const definedActions: Text = [
  // Only its number is known here. The compiler adds the instructions.
  rule(effect, t`${named("action")} ${opt(numeral)}`, (standsFor, amount) => {
    if ((standsFor.takes === "number") !== (amount !== null) || standsFor.takes === "cost") return undefined;
    const effects: Effect[] = amount === null ? [] : [{ kind: "define", name: standsFor.name, amount }];
    return said<Effect>({ kind: "simultaneously", effects }, { standsFor });
  }),
];
