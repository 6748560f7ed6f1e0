/** "Who gets the Bird from Swan Song?" tells no story, and takes for granted that the card does what it says. */

import { isManaAbility } from "../../../engine/mana/abilities.ts";
import { contains } from "../../../oracle/tree.ts";
import { instructs } from "../../answer/producers.ts";
import { timed } from "../../grammar/clauses.ts";
import { thing } from "../../grammar/nouns.ts";
import type { Clause, NamedCard, Noun, Sentence, Thing } from "../../meaning.ts";
import { actorOf, SUBJECT } from "../../meaning.ts";
import { aimsFor } from "../../pairs/comparisons.ts";
import { deedsOf, doing } from "../../pairs/deeds.ts";
import { onlyEntity } from "../../pairs/holders.ts";
import { abilitiesIn, hasKind } from "../../pairs/traits.ts";
import type { Acting } from "../../pairs/uses.ts";
import { isOnArrival } from "../../pairs/uses.ts";
import type { Draft } from "../../stage/draft.ts";
import { assuming, placementOf } from "../../stage/draft.ts";
import { ME } from "../../story/players.ts";
import type { EventVerb, Verb } from "../../verb.ts";
import { CREATE } from "../../verbs/tokens.ts";
import { cardIn, everyNounIn, I, sideOf, withEveryNoun } from "./nouns-in.ts";

/** The one spell or ability of the card that can be meant by a question with that verb. */
export function deedMeant(card: NamedCard, verb: Verb | undefined): Acting | undefined {
  const all = deedsOf(card).filter((deed): deed is Acting => deed.kind === "ability" && !deed.manner?.using);
  const [only, second] =
    [
      all.filter(({ body }) => verb && instructs(body, verb)),
      all.filter(isOnArrival),
      all.filter(({ ability }) => ability.kind === "activated" && !isManaAbility(ability)),
      all.filter(({ ability }) => ability.kind !== "activated" || !isManaAbility(ability)),
    ].find(({ length }) => length > 0) ?? [];
  return second ? undefined : only;
}

/** With `isCounted`, nothing is supplied for it to act on, since that could change the number. */
export function atWork(side: Noun, object: Noun, deed: Acting, isCounted = false): Clause {
  const verb: EventVerb = {
    name: "be at work",
    roles: { object: { wants: "object" } },
    says: "{object} does what it says",
    stacks: deed.ability.kind === "spell" ? "object" : "ability",
    seenIn: () => [],
    *ways(stage, draft, clause): Generator<Draft> {
      const entity = onlyEntity(clause.object);
      const held = { entity, holder: placementOf(draft, entity)?.player ?? actorOf(clause) ?? ME };
      const told = assuming(draft, `${held.holder} has ${entity.card?.name}, which is used in the plainest way.`);
      for (const [ready, aim] of aimsFor(stage, told, { patient: held }, deed)) {
        const done = doing(stage, ready, held, deed, {
          aim,
          isAsTold: isCounted || hasKind(deed.body, "count", "measured"),
        });
        if (done) yield done;
      }
    },
  };
  return { verb, subject: side, doer: SUBJECT, object };
}

/** "My Hornet Queen tokens" are those that the card creates, where nothing in the story makes a copy of it. */
export function withTokensMade(sentences: readonly Sentence[]): readonly Sentence[] {
  const nouns = sentences.flatMap(everyNounIn);
  const made = nouns.find(
    (noun): noun is Thing =>
      noun.kind === "thing" && hasKind(noun.qualities, "token") && hasKind(abilitiesIn(noun.card), "create"),
  );
  const card = made?.card;
  const deed = card && deedMeant(card, CREATE);
  const isCopied = nouns.some(
    (noun) => cardIn(noun) !== card && hasKind(abilitiesIn(cardIn(noun)), "copyOf", "create"),
  );
  if (!made || !deed || isCopied || made.determiner === "a" || made.relatives.length > 0) return sentences;
  const isTold = nouns.some((noun) => noun !== made && cardIn(noun)?.printed === card.printed);
  const tokens: Noun = { ...made, determiner: "the", card: undefined, whose: undefined };
  const side = sideOf(made.whose) ?? I;
  // 302.6: tokens that are in combat were made before this turn.
  const isOfCombat = contains(sentences, ({ name }) => name === "attack" || name === "block");
  // Whether they can attack is then what we supposed, and not an answer.
  const isAskedOfAge = sentences.some(
    ({ question }) => question?.kind === "can" && contains(question, ({ name }) => name === "attack"),
  );
  if (!isTold && isAskedOfAge) return sentences;

  const making = timed(
    atWork(side, thing("a", { card, qualities: [], number: "one" }), deed),
    isOfCombat ? [{ kind: "last turn", whose: side }] : [],
  );
  return sentences.map((sentence, at) => {
    const whole = withEveryNoun(sentence, (noun) => (noun === made ? tokens : noun));
    return at === 0 && !isTold ? { ...whole, statements: [making, ...whole.statements] } : whole;
  });
}
