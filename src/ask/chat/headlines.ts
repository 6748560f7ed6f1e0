/** A message may open as a headline does, with no article, subject or "is": "3/3 blocked by a 2/2", "Ballista for X = 2". */

import { located, many, oneOf, opt, phrase, token, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import {
  adjunct,
  bareNoun,
  clause,
  comma,
  noun,
  predicate,
  question,
  sentence,
  someone,
  statements,
  time,
} from "../grammar/categories.ts";
import { afterBe, finite, gerund, infinitive, participle, timed, withSubject } from "../grammar/clauses.ts";
import { extended, whether } from "../grammar/linking.ts";
import { head, thing } from "../grammar/nouns.ts";
import { asking, describing } from "../grammar/questions.ts";
import { asksSomething } from "../grammar/wanted.ts";
import type { Mood } from "../meaning.ts";
import { type Clause, SUBJECT } from "../meaning.ts";
import { hasKind } from "../pairs/traits.ts";
import { hasPrinted } from "../stage/card-facts.ts";
import { isState } from "../verb.ts";
import { CHARACTERISTICS } from "../verbs/aspects.ts";
import { CAST } from "../verbs/casting.ts";
import { BLOCK } from "../verbs/combat.ts";
import { COST } from "../verbs/paying.ts";
import { isPresentParticiple } from "../words/inflection.ts";
import { start } from "./fragments.ts";
import { mark } from "./questions.ts";
import { cardIn, deed, I, IT, SOMEBODY, sideOf, spellIn } from "./retell/nouns-in.ts";

/** What only a player does, so that with no subject it is the asker's deed. */
const isPlayers = ({ verb, doer, subject, negated }: Clause): boolean =>
  !subject && !negated && doer === SUBJECT && !isState(verb) && verb.name !== "deal damage";
const ownDeed = located(oneOf(gerund, finite), (said, { first }): Clause | undefined =>
  isPlayers(said) && !first.startsWith("§") && (isPresentParticiple(first) || !/([^s]s|ed)$|^cast$/.test(first))
    ? { ...said, subject: I }
    : undefined,
);

/** "Plumb the Forbidden sacrificing three creatures". */
const paidWith = phrase(
  t`${participle}`,
  (detail) =>
    (cast: Clause): Clause | undefined =>
      /^(sacrifice|discard|exile|reveal|pay life|choose)/.test(detail.verb.name) &&
      !detail.means &&
      (spellIn(cast.object) || hasPrinted(cardIn(cast.object), "ownAdditionalCost", "keyword"))
        ? { ...cast, details: [...(cast.details ?? []), detail] }
        : undefined,
);

/** A card with what goes on around it, before its verb: "Death's Shadow at 5 life". */
const situated = phrase(t`${bareNoun} ${many(time, 1)}`, (subject, times) =>
  cardIn(subject) ? { subject, times } : undefined,
);

/** "Rite of Replication kicked", "Walking Ballista for X = 2". */
const castSo = phrase(t`${bareNoun} ${many(oneOf(adjunct, paidWith), 1)} ${many(time)}`, (card, additions, times) => {
  const cast =
    card.kind === "thing" && card.card && extended(deed(CAST, sideOf(card.whose) ?? SOMEBODY, card), additions);
  return cast &&
    !cast.means &&
    !cast.repeats &&
    (cast.manner ?? cast.purposes ?? cast.details?.some(({ verb }) => verb.name !== "target"))
    ? timed(cast, times)
    : undefined;
});

/** "Opponent at 20", "Serra Angel blocked by a 2/2". */
const withoutBe = phrase(
  t`${noun} ${oneOf(afterBe, words<Clause>({ unblocked: { verb: BLOCK, other: SUBJECT, negated: true } }))}`,
  (subject, said) => {
    const isMeant = sideOf(subject) ? said.verb.name === "have life" : said.verb === BLOCK && said.other === SUBJECT;
    return isMeant ? withSubject(subject, said) : undefined;
  },
);

/** "Still taps for mana?", "comes back?". */
const thirdPerson = located(predicate, (said, { first }) =>
  /^[a-z]+[^s']s$/.test(first) && !/^(is|was|has|does)$/.test(first) ? said : undefined,
);

export const headlines: Text = [
  rule(
    question,
    t`${words<Mood>({ "do|will|would": "whether", "can|could": "can" })} ${situated} ${finite}`,
    (kind, { subject, times }, said) => asking(kind, subject, timed(said, times)),
  ),
  rule(sentence, t`${start} [so] ${situated} ${finite} ${opt(mark)}`, (_start, { subject, times }, said, isMarked) => {
    const asked =
      (isMarked ?? asksSomething([said])) && !said.negated ? asking("whether", subject, timed(said, times)) : undefined;
    return asked && { statements: [], question: asked };
  }),
  rule(question, t`${noun} ${many(time)} be (how big|what size) ${many(time)}`, (of, before, after) =>
    describing(of, [CHARACTERISTICS], [...before, ...after]),
  ),
  rule(question, t`${situated} cost ${mark}`, ({ subject, times }, _mark) =>
    whether({ verb: COST, subject, object: SUBJECT, amount: "asked", times }),
  ),
  rule(
    someone,
    t`${token("unnamed caster", ({ word }) => (word === "§somebody" ? SOMEBODY : undefined))}`,
    (who) => who,
  ),
  rule(bareNoun, t`${start} ${head}`, (_start, rest) =>
    !rest.card && rest.number === "one" && hasKind(rest.qualities, "measures") ? thing("a", rest) : undefined,
  ),
  rule(statements, t`${start} [so] ${oneOf(ownDeed, castSo, withoutBe)}`, (_start, said) => [said]),
  rule(
    statements,
    t`${statements} ${comma} ${oneOf(
      withoutBe,
      located(ownDeed, (said, { first }) => (isPresentParticiple(first) ? said : undefined)),
    )}`,
    (before, _comma, said) => (before.every(({ verb }) => isState(verb)) ? [...before, said] : undefined),
  ),
  rule(sentence, t`${start} [so] ${thirdPerson} ${mark}`, (_start, said, _mark) => {
    const asked = asking("whether", IT, said);
    return asked && { statements: [], question: asked };
  }),
  rule(statements, t`${start} [so] ${castSo} ${finite}`, (_start, cast, said) =>
    cast.object && !said.subject ? [cast, { ...said, subject: cast.object }] : undefined,
  ),
  // "It costs what?", "Soul Warden gives how much life?"
  rule(sentence, t`${opt(statements)} ${clause}`, (told, said) =>
    !said.negated &&
    said.subject &&
    !asksSomething(told ?? []) &&
    asksSomething([{ ...said, subject: undefined, times: undefined }]) &&
    !asksSomething([{ verb: said.verb, subject: said.subject }])
      ? { statements: told ?? [], question: { kind: "whether", clause: said } }
      : undefined,
  ),
  // "Does Toxic Deluge for 8 kill it?"
  rule(sentence, t`[so] do|will|would ${castSo} ${infinitive}`, (cast, said) => {
    const asked = cast.object && cardIn(cast.object) && asking("whether", cast.object, said);
    return asked ? { statements: [cast], question: asked } : undefined;
  }),
];
