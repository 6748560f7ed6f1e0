/** Further ways to ask what an object is: several things at once, by its name, or by one of its types. */

import { characteristicsOf } from "../../engine/characteristics/view.ts";
import { listed } from "../../engine/characteristics/words/names.ts";
import { objectsIn } from "../../engine/state/read.ts";
import type { Filter } from "../../ir/filter.ts";
import { adjective, typeWord } from "../../oracle/categories.ts";
import { many, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import {
  active,
  aspect,
  comma,
  complement,
  noun,
  qualities,
  question,
  someone,
  time,
  whose,
} from "../grammar/categories.ts";
import { cardName, head } from "../grammar/nouns.ts";
import { type AskedAgain, type Clause, type Noun, playersOf, type Question, SUBJECT, type Time } from "../meaning.ts";
import { isState, type StateVerb } from "../verb.ts";
import { CHARACTERISTICS } from "./aspects.ts";
import { everyObject, IS, onlyTold } from "./core.ts";
import { CONTROL, pile } from "./states.ts";

const PILES = ["hand", "library", "graveyard"] as const;
const being = (said: readonly Filter[]): Clause => ({ verb: IS, object: SUBJECT, qualities: said });
const named = ({ name }: { name: string }): Clause => ({
  verb: {
    name: "be named",
    roles: IS.roles,
    says: "{object} is named {word}",
    rule: "201.2",
    holdsIn: (game) =>
      everyObject(game).map((object) => ({ object, words: characteristicsOf(game, object).name.split(" // ") })),
  },
  object: SUBJECT,
  word: name,
});
const CARDS_IN: StateVerb = {
  name: "have cards in",
  roles: { doer: { wants: "player" } },
  says: "{player} has {amount:card} in their {word}",
  isSettledByCombat: true,
  holdsIn: (game) =>
    game.state.players.flatMap(({ id: player }) =>
      PILES.map((pile) => ({ player, words: [pile], amount: objectsIn(game, pile, player).length })),
    ),
  answers: onlyTold(({ doer }) => playersOf(doer).length > 1),
};
const counting = (subject: Noun, word: string, times: readonly Time[]): Question => ({
  kind: "whether",
  clause: { verb: CARDS_IN, subject, doer: SUBJECT, word, amount: "asked", times },
});
const aKind = phrase(t`a ${head}`, (rest) => (rest.card ? undefined : rest.qualities));
const zoneTime = words<Time>({
  "[while|while it be|when it be] on the stack": { kind: "response" },
  "as a spell": { kind: "response" },
  "(once it be on the battlefield|as a permanent)": { kind: "afterwards" },
});
const when = many(time);

function timed(asked: Question | AskedAgain, then: Time): Question | undefined {
  if (asked.kind === "aspects") return { ...asked, times: [...asked.times, then] };
  const isOfObject = asked.kind === "whether" && isState(asked.clause.verb) && asked.clause.object === SUBJECT;
  return isOfObject && !asked.clause.times?.length
    ? { ...asked, clause: { ...asked.clause, times: [then] } }
    : undefined;
}

export const descriptions: Text = [
  rule(aspect, t`${aspect} ${comma} ${aspect}`, (first, _comma, second) => ({
    ...first,
    name: `${first.name}, ${second.name}`,
    of: (game, id) => {
      const parts = [first, second].flatMap((each) => each.of(game, id) ?? []);
      return parts.length === 2 ? listed(parts) : undefined;
    },
  })),
  rule(complement, t`[both] ${aKind} and ${aKind}`, (first, second) => being([...first, ...second])),
  rule(complement, t`[both] ${oneOf(adjective)} and ${aKind}`, (first, second) => being([first, ...second])),
  rule(complement, t`(considered|treated as|counted as) [to be] ${qualities}`, being),
  rule(active, t`count as ${qualities}`, being),
  rule(active, t`have|keep|retain the ${typeWord} [creature|land|card] type|subtype`, ({ filter }) => being([filter])),
  rule(active, t`have|keep|retain the [creature|land|card] type|subtype ${typeWord}`, ({ filter }) => being([filter])),
  rule(complement, t`named|called ${cardName}`, named),
  rule(active, t`have the name ${cardName}`, named),
  rule(question, t`${question} ${zoneTime}`, timed),
  rule(question, t`what (kind|sort|type) of (land|creature|permanent|card|object) be ${noun} ${when}`, (of, times) => ({
    kind: "aspects",
    of,
    aspects: [CHARACTERISTICS],
    times,
  })),
  rule(question, t`under whose control be ${noun} ${when}`, (object, times) => ({
    kind: "whether",
    clause: { verb: CONTROL, doer: { kind: "who" }, object, times },
  })),
  specific(rule(question, t`how many cards do|will ${someone} have [left] in [their|my] ${pile} ${when}`, counting)),
  specific(
    rule(question, t`how many cards (be|will be|be there|be left|remain) in ${whose} ${pile} ${when}`, counting),
  ),
];
