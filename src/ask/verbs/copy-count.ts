/** How many copies are made, of a spell or as tokens. */

import { characteristicsOf, controllerOf } from "../../engine/characteristics/view.ts";
import type { Game } from "../../engine/game.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { spellIn } from "../chat/retell/nouns-in.ts";
import { active, bareNoun, quantity } from "../grammar/categories.ts";
import { doing, ofAmount } from "../grammar/frames.ts";
import { cardName } from "../grammar/nouns.ts";
import type { Clause } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { eventMatches } from "../play/match.ts";
import type { EventVerb } from "../verb.ts";
import { BECOME_COPY, IS_COPY } from "./copies.ts";
import { on } from "./core.ts";
import { CREATE } from "./tokens.ts";

/** 111.4: a token that an effect describes has no card's name. */
function isCopy(game: Game, token: ObjectId): boolean {
  const { name } = characteristicsOf(game, token);
  return game.state.objects.some(({ nature, base }) => nature === "card" && base.name === name);
}

const onlyWithoutTokens: EventVerb["answers"] = (stage, draft) => {
  const trace = stage.trace(draft);
  const tokens = trace ? eventMatches(trace, { verb: CREATE }, draft.episode) : [];
  if (tokens.some(({ result, position }) => result !== undefined && !isCopy(position.game, result)))
    throw new NotUnderstood("It is not clear whether the tokens count as copies.");
  return undefined;
};

/** The clause's word is the name of what is copied. */
const MAKE_COPIES: EventVerb = {
  name: "make copies",
  roles: { doer: { wants: "object" } },
  says: "the number of copies that {player} gets is {amount}",
  rule: "707.10",
  // A copy of a token can't be told from one that an effect describes.
  answers: onlyWithoutTokens,
  seenIn: (scene) =>
    [
      ...on("copied", ({ copy, player }) => ({ object: copy, player }))(scene),
      ...on(
        "move",
        ({ arriving, verb }, game) =>
          verb === "create" && isCopy(game, arriving) && { object: arriving, player: controllerOf(game, arriving) },
      )(scene),
    ].map((seen) => ({ ...seen, amount: 1, words: [characteristicsOf(scene.game, seen.object ?? 0).name] })),
};

const GET_SPELLS: EventVerb = {
  ...MAKE_COPIES,
  says: "{player} gets {amount} of {word}, counting the original",
  seenIn: (scene) => [
    ...MAKE_COPIES.seenIn(scene),
    ...on("cast", ({ spell, player }, game) => ({
      object: spell,
      player,
      amount: 1,
      words: [characteristicsOf(game, spell).name],
    }))(scene),
  ],
};

const copies = phrase(
  t`${oneOf<Clause["amount"] | null>(quantity, words({ any: null }))} (copy|copies) ${opt(t`of ${cardName}`)}`,
  (amount, card): Clause => ({
    verb: MAKE_COPIES,
    amount: amount === 1 ? undefined : (amount ?? undefined),
    word: card?.name,
  }),
);

export const copyCount: Text = [
  specific(rule(active, t`(create|make|get) [the] copies`, () => ({ verb: MAKE_COPIES, doer: SUBJECT }))),
  rule(active, t`(create|make|get|end up with) ${copies}`, (said) =>
    said.amount === undefined && said.word ? undefined : { ...said, doer: SUBJECT },
  ),
  // "How many Shocks do they get?" counts the spell with its copies.
  rule(active, t`(get|end up with) ${bareNoun}`, (object) =>
    object.kind === "thing" && object.wanted === "how many" && spellIn(object)
      ? { verb: GET_SPELLS, doer: SUBJECT, amount: "asked", word: object.card?.name }
      : undefined,
  ),
  ofAmount(copies, "(create|make|put on the stack|put onto the stack)"),
  rule(active, t`(turn|make|change) ${bareNoun} [into] a copy of ${bareNoun}`, (object, other) => ({
    verb: BECOME_COPY,
    doer: SUBJECT,
    object,
    other,
  })),
  rule(active, t`(stop being|cease to be) a copy of ${bareNoun}`, (other) => ({
    verb: IS_COPY,
    object: SUBJECT,
    other,
    negated: true,
  })),
  doing(
    { ...MAKE_COPIES, rule: "701.36a", effect: () => "Populate.", seenIn: CREATE.seenIn, answers: undefined },
    "populate",
  ),
];
