/** Choices that are spoken of by their sort: taking or declining a "may", choosing a colour, the value of X. */

import { characteristicsOf } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { objectOf } from "../../engine/state/read.ts";
import { CREATURE_TYPES } from "../../ir/subtypes.ts";
import { COLOR_NAMES } from "../../ir/terms.ts";
import { located, many, opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { definedX } from "../answer/defined-x.ts";
import { prepared, whether } from "../answer/playings.ts";
import { active, bareNoun, noun, question, simple, time } from "../grammar/categories.ts";
import { type Clause, type Noun, type Question, SUBJECT, type Time } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { eventMatches } from "../play/match.ts";
import { type EventVerb, isState } from "../verb.ts";
import { isPresentParticiple } from "../words/inflection.ts";
import { ANSWER_MAY } from "./announcing.ts";
import { EXILE } from "./card-actions.ts";
import { on } from "./core.ts";

/** The word is the sort of thing that is chosen. */
const CHOOSE_SORT: EventVerb = {
  name: "choose a sort of word",
  roles: { doer: { wants: "player" } },
  says: "{player} chooses a {word}",
  seenIn: ({ notice }) => {
    if (notice.kind !== "chose") return [];
    const { decision } = notice;
    const labels = decision.kind === "option" ? decision.options.map(({ label }) => label) : [];
    const sorts = {
      "card name": decision.kind === "cardName",
      "creature type": labels.some((label) => CREATURE_TYPES.some((type) => type === label)),
      color: labels.some((label) => Object.values(COLOR_NAMES).some((name) => name === label)),
    };
    return Object.entries(sorts).flatMap(([sort, isIt]) => (isIt ? { player: decision.player, words: [sort] } : []));
  },
};

/** Of a spell with {X} in its mana cost, or of its copy (707.10). */
const HAS_X: EventVerb = {
  name: "have a value of X",
  roles: { object: { wants: "spell" } },
  says: "X is {amount} for {object}",
  rule: "107.3a",
  seenIn: (scene) =>
    [...on("cast", ({ spell }) => ({ object: spell }))(scene), ...on("copied", ({ copy }) => ({ object: copy }))(scene)]
      .flatMap(({ object }) => object ?? [])
      .filter((id) => characteristicsOf(scene.game, id).manaCost?.some(({ symbol }) => symbol === "x"))
      .map((object) => ({ object, amount: objectOf(scene.game, object).cast?.x ?? 0 })),
  answers: (stage, draft, clause) =>
    whether(stage, prepared(stage, draft, clause, clause.times), (trace) => {
      const [match, second] = eventMatches(trace, clause, { from: 0 });
      if (!match) return definedX(trace, clause);
      if (match.object === undefined || !match.scene || second)
        throw new NotUnderstood("It is not clear which X is meant.");
      const { object, amount, scene } = match;
      const { by, paid } = objectOf(scene.game, object).cast ?? {};
      const reason =
        by === null
          ? { text: "A copy has the X of the spell that it copies.", rules: ["707.10"] }
          : paid?.free
            ? { text: "X is 0 for a spell that is cast without paying its mana cost.", rules: ["107.3b"] }
            : { text: "X is announced as the spell is cast.", rules: ["107.3a"] };
      const text = `X is ${amount} for ${nameOf(scene.game, object)}.`;
      return { trace, key: text, text, value: amount, focus: [object], scenes: [scene], reasons: [reason] };
    }),
};

const answering = (word: string, object?: Noun | null): Clause => ({
  verb: ANSWER_MAY,
  doer: SUBJECT,
  object: object ?? undefined,
  word,
});
const sort = words({ "(card name|name)": "card name", "creature type": "creature type", color: "color" });
const forSpell = opt(t`for|on|of|in ${bareNoun}`);
const valueOfX = (object: Noun | null, times: readonly Time[]): Question => ({
  kind: "whether",
  clause: { verb: HAS_X, object: object ?? undefined, amount: "asked", times },
});
const detail = located(simple, (said, { first }) =>
  isPresentParticiple(first) && !isState(said.verb) && !("stacks" in said.verb) ? said : undefined,
);

export const choiceVerbs: Text = [
  rule(active, t`(choose|decide|opt|elect) to do (so|this|that)`, () => answering("yes")),
  rule(active, t`(choose not|decide not|opt not|elect not|decline) to [do so|do this|do that]`, () => answering("no")),
  rule(active, t`decline ${opt(bareNoun)}`, (object) =>
    !object || object.kind === "ability" ? answering("no", object) : undefined,
  ),
  rule(active, t`imprint ${noun} on|onto ${bareNoun}`, (object, means) => ({
    verb: EXILE,
    doer: SUBJECT,
    object,
    means,
  })),
  rule(active, t`(choose|pick|name) a ${sort}`, (word) => ({ verb: CHOOSE_SORT, doer: SUBJECT, word })),
  // A detail of a spell is looked for in all that comes of the spell, so this adds nothing.
  specific(rule(simple, t`${detail} (as|when) it (resolves|enters|enters the battlefield)`, (said) => said)),
  rule(question, t`what (be|will be) [the value of] (x|{x}) ${forSpell} ${many(time)}`, valueOfX),
  rule(question, t`what do|will|would [the value of] (x|{x}) be|equal ${forSpell} ${many(time)}`, valueOfX),
  rule(question, t`what value (do|will|would) (x|{x}) have ${forSpell} ${many(time)}`, valueOfX),
  rule(active, t`(decide against it|do not do so)`, () => answering("no")),
];
