/** Sentences that leave words out, or put them in another order. */

import { keywordWith } from "../../compile/keywords.ts";
import { located, many, oneOf, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { type Clause, type Noun, SUBJECT } from "../meaning.ts";
import { isPermanentCard, typeLineOf } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { ATTACHED } from "../verbs/attached.ts";
import { CAST } from "../verbs/casting.ts";
import { ATTACK, BLOCK } from "../verbs/combat.ts";
import { TARGET } from "../verbs/core.ts";
import { SACRIFICE } from "../verbs/dying.ts";
import { IS_IN } from "../verbs/states.ts";
import {
  active,
  adjunct,
  bareNoun,
  clause,
  comma,
  noun,
  predicate,
  relative,
  simple,
  someone,
  statements,
  time,
  whose,
} from "./categories.ts";
import { afterBe, delegated, finite, infinitive, timed } from "./clauses.ts";
import { ability, cardName, head, thing } from "./nouns.ts";

const IT: Noun = { kind: "pronoun", word: "it" };

const withoutTargets = (said: Clause): Clause | undefined =>
  "stacks" in said.verb && said.object && said.object !== SUBJECT
    ? { ...said, details: [...(said.details ?? []), { verb: TARGET, doer: SUBJECT, negated: true }] }
    : undefined;

/** "Two Pacifisms, one on X and the other on Y" is a Pacifism on each. */
function oneOnEach(pair: Noun, hosts: readonly Noun[]): Noun | undefined {
  if (pair.kind !== "thing" || pair.count !== hosts.length || pair.determiner !== "a") return undefined;
  const of = hosts.map(
    (other): Noun => ({
      ...pair,
      determiner: "another",
      count: 1,
      relatives: [{ verb: ATTACHED, object: SUBJECT, other }],
    }),
  );
  return { kind: "list", join: "and", of };
}
/** In "casts Clone, choosing to have it enter as a copy", "it" is the spell, where a target would be another thing. */
function entering(cast: Clause, how: Clause): Clause | undefined {
  const { object, verb, details } = cast;
  const isEntering = how.object === SUBJECT && /^(enter|become a copy|put counters)$/.test(how.verb.name);
  if (verb !== CAST || details || !isEntering || object?.kind !== "thing" || !object.card) return undefined;
  const spell: Noun = { ...object, determiner: "the", relatives: [] };
  return isPermanentCard(object.card) ? { ...cast, details: [delegated(spell, how)] } : undefined;
}

const defining = located(relative, (said, { first }) => (first === "that" ? said : undefined));
const ANY_SPELL = thing("a", { qualities: [{ kind: "spell" }], number: "one" });
const NO_CARDS = thing("no", { qualities: [{ kind: "card" }], number: "many" });
const onHost = oneOf<Noun>(t`(on|enchanting|equipping|attached to|equipped to) ${bareNoun}`);

export const ellipses: Text = [
  // "Ann has 6 life and Ned has 9".
  rule(
    statements,
    t`${statements} [and|while|but] ${someone} (have|be at|be on) ${number}`,
    (before, subject, amount) => {
      const last = before.at(-1);
      const isOfPlayer = last?.subject?.kind === "player" && isState(last.verb) && typeof last.amount === "number";
      return isOfPlayer ? [...before, { ...last, subject, amount }] : undefined;
    },
  ),
  rule(
    bareNoun,
    t`${bareNoun} ${comma} one ${onHost} [and] (the other|one|another) ${onHost}`,
    (pair, _comma, ...hosts) => oneOnEach(pair, hosts),
  ),
  // "With a Clone that is a copy of X": a card that is new to the story is described wherever it stands.
  rule(bareNoun, t`a ${head} ${defining}`, (rest, said) =>
    rest.card ? thing("a", rest, { relatives: [said] }) : undefined,
  ),
  // After "a creature enchanted with Pacifism", it is the Aura that is meant.
  rule(bareNoun, t`[a] ${head} (which|that) be controlled by ${someone}`, (rest, owner) =>
    rest.card && /\b(Aura|Equipment)\b/.test(typeLineOf(rest.card)) && owner.kind === "player"
      ? thing("bare", rest, { whose: owner })
      : undefined,
  ),
  rule(bareNoun, t`resulting ${head}`, (rest) => thing("the", rest)),
  rule(statements, t`${statements} whose ${ability} ${finite}`, (before, which, said) =>
    isState(said.verb) ? undefined : [...before, { ...said, subject: { kind: "ability", of: IT, which } }],
  ),
  rule(active, t`choose|decide [for] ${bareNoun} to ${infinitive}`, (subject, said) =>
    said.object === SUBJECT && !("stacks" in said.verb) ? delegated(subject, said) : undefined,
  ),
  specific(
    rule(
      adjunct,
      t`(having it|choosing to have it|choosing it to|choosing for it to) ${infinitive}`,
      (how) => (cast) => entering(cast, how),
    ),
  ),
  rule(statements, t`${many(time)} ${someone} cast their last card [in hand]`, (times, subject) => [
    timed({ verb: CAST, subject, doer: SUBJECT, object: ANY_SPELL }, times),
    { verb: IS_IN, doer: SUBJECT, object: NO_CARDS, word: "hand" },
  ]),
  // "To pay for it, they tap X".
  rule(clause, t`[in order] to ${infinitive} ${comma} ${clause}`, (purpose, _comma, said) =>
    isState(said.verb) || said.purposes ? undefined : { ...said, purposes: [purpose] },
  ),
  specific(
    rule(
      adjunct,
      t`(with|using|via|to|off|off of|from) [its|the] ${keywordWith("takesFromLibrary")}`,
      (word) => (said) =>
        /^(reveal|exile)$/.test(said.verb.name) && !said.means
          ? { ...said, means: { kind: "ability", which: { word } } }
          : undefined,
    ),
  ),
  rule(simple, t`'s been ${afterBe}`, (said) => said),
  rule(active, t`declare ${noun} as [a] ${words({ attacking: ATTACK, blocking: BLOCK })} creature`, (object, verb) => ({
    verb,
    doer: SUBJECT,
    object,
  })),
  rule(bareNoun, t`both [of the] ${words({ attackers: "attacking", blockers: "blocking" })}`, (kind) =>
    thing("the", { qualities: [{ kind }, { kind: "type", type: "Creature" }], number: "many" }, { count: 2 }),
  ),
  rule(
    predicate,
    t`${predicate} [and] sacrificing ${bareNoun} (to|for|to pay for) [its] emerge [cost]`,
    (said, object) =>
      said.verb === CAST
        ? {
            ...said,
            manner: { ...said.manner, using: "emerge" },
            details: [...(said.details ?? []), { verb: SACRIFICE, doer: SUBJECT, object }],
          }
        : undefined,
  ),

  rule(adjunct, t`(with|choosing|selecting|declaring) (no|zero|0) [legal|valid] target|targets`, () => withoutTargets),
  rule(adjunct, t`without [choosing|selecting|declaring] [a|any] [legal|valid] target|targets`, () => withoutTargets),
  rule(adjunct, t`(targeting nothing|without targeting anything|not targeting anything)`, () => withoutTargets),
  rule(
    predicate,
    t`${predicate} and|but (do not choose a|do not choose any|choose no|choose zero|choose not to choose a) target|targets [for it|for the first part|for that part|for the first effect]`,
    withoutTargets,
  ),
  // "Two of the Forest's" is a plural.
  rule(bareNoun, t`${number} of the ${cardName}'s`, (count, card) => ({
    kind: "some",
    count,
    of: thing("the", { card, qualities: [], number: "many" }),
  })),
  rule(
    head,
    t`[very] (cute|adorable|innocent|lowly|trusty|beloved|unsuspecting|hapless) ${head}`,
    (rest) => rest.card && rest,
  ),
  rule(
    bareNoun,
    t`${oneOf(t`${whose} (components|component cards)`, t`the (components|component cards) of ${bareNoun}`)}`,
    (of) => (of.kind === "player" ? undefined : of),
  ),
];
