/** Keywords that an effect gives: protection from something, and those that damage is dealt with. */

import { keywordWith } from "../../compile/keywords.ts";
import { hasKeyword } from "../../engine/characteristics/abilities.ts";
import { characteristicsOf } from "../../engine/characteristics/view.ts";
import type { Game } from "../../engine/game.ts";
import { isObject, type ObjectId } from "../../engine/state/ids.ts";
import type { KeywordName } from "../../ir/ability.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import { oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { color } from "../../oracle/terminals.ts";
import { active, adjunct, noun, passive } from "../grammar/categories.ts";
import { SUBJECT } from "../meaning.ts";
import type { EventVerb } from "../verb.ts";
import { onChange } from "./core.ts";
import { DAMAGE } from "./life.ts";

const textsOn = (game: Game, id: ObjectId): string[] =>
  characteristicsOf(game, id).abilities.flatMap(({ kind, text }) => (kind === "keyword" ? text.toLowerCase() : []));

const GAIN_PROTECTION: EventVerb = {
  name: "gain an ability",
  roles: { object: { wants: "creature", zones: ["battlefield"] } },
  says: "{object} gains {word}",
  rule: "702.16a",
  seenIn: onChange((before, now, id) => {
    const words = textsOn(now, id).filter((text) => !textsOn(before, id).includes(text));
    return words.length > 0 && { words };
  }),
  effect: ({ word }) => word && `Target creature gains ${word} until end of turn.`,
  advice: ({ word }) => ({
    option: (_game, { options }) => {
      const index = options.findIndex(({ label }) => `protection from ${label.toLowerCase()}` === word);
      return index >= 0 ? index : undefined;
    },
  }),
  isPresumed: true,
};

const protection = phrase(
  t`protection from ${oneOf<string>(
    phrase(t`${color}`, (each) => COLOR_NAMES[each]),
    words({ creatures: "creatures", artifacts: "artifacts", everything: "everything" }),
  )}`,
  (from) => ({ verb: GAIN_PROTECTION, word: `protection from ${from}` }),
);

/** 113.7a: a source that has left has the keywords that it last had. */
const dealtWith = (keyword: KeywordName): EventVerb => ({
  ...DAMAGE,
  says: `${DAMAGE.says} with ${keyword}`,
  fits: ({ source, position }) =>
    source !== undefined && isObject(source) && hasKeyword(position.game, source, keyword),
  effect: undefined,
});
const damageKeyword = keywordWith("changesDamage");

export const keywordGrants: Text = [
  specific(rule(active, t`give|grant ${noun} ${protection}`, (object, said) => ({ ...said, doer: SUBJECT, object }))),
  specific(
    rule(active, t`give|grant ${protection} to ${noun}`, (said, object) => ({ ...said, doer: SUBJECT, object })),
  ),
  specific(rule(passive, t`give|grant ${protection}`, (said) => ({ ...said, object: SUBJECT }))),
  specific(
    rule(
      adjunct,
      t`with ${damageKeyword}`,
      (keyword) => (said) => (said.verb === DAMAGE && !said.means ? { ...said, verb: dealtWith(keyword) } : undefined),
    ),
  ),
];
