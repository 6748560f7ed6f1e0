/** Events as nouns: "the damage dealt to it", "its own entering". They can be a time, a cause or a subject. */

import { many, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { isIt } from "../chat/retell/nouns-in.ts";
import { type Clause, type Noun, SUBJECT } from "../meaning.ts";
import { stateBasedRule } from "../play/causes.ts";
import { isState } from "../verb.ts";
import { DISCARD, DRAW, MILL } from "../verbs/card-actions.ts";
import { ATTACK, BLOCK, FIGHT } from "../verbs/combat.ts";
import { narrowed } from "../verbs/core.ts";
import { DESTROY, DIE, SACRIFICE } from "../verbs/dying.ts";
import { DAMAGE, GAIN_LIFE, LOSE_GAME, LOSE_LIFE, PAY_LIFE } from "../verbs/life.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { active, adjunct, bareNoun, clause, simple, time, whose } from "./categories.ts";
import { participle, withSubject } from "./clauses.ts";
import { caused, extended } from "./linking.ts";

type Addition = (said: Clause) => Clause | undefined;

const named = words<Clause>({
  damage: { verb: DAMAGE },
  "combat damage": { verb: DAMAGE, word: "combat" },
  "(life gain|lifegain|gain of life)": { verb: GAIN_LIFE },
  "(life loss|loss of life)": { verb: LOSE_LIFE },
  "(life payment|payment of life)": { verb: PAY_LIFE },
  "[card] draw": { verb: DRAW },
  discard: { verb: DISCARD },
  mill: { verb: MILL },
  sacrifice: { verb: SACRIFICE },
  death: { verb: DIE },
  destruction: { verb: DESTROY },
  attack: { verb: ATTACK },
  block: { verb: BLOCK },
  fight: { verb: FIGHT },
});

/** "Ada's draw" and "its damage" name the doer, and "its death" the object. */
function possessed(owner: Noun, said: Clause): Clause {
  const isDoer = said.verb === DAMAGE || (owner.kind !== "thing" && !isIt(owner));
  return isDoer ? { ...said, doer: owner } : { ...said, object: owner };
}

const ofDamage =
  (role: "doer" | "other", party: Noun): Addition =>
  (said) =>
    said.verb === DAMAGE && !said[role] ? { ...said, [role]: party } : undefined;
const modifier = oneOf<Addition>(
  phrase(t`of ${bareNoun}`, (owner) => (said) => (said.doer || said.object ? undefined : possessed(owner, said))),
  phrase(t`[that be] [dealt] to ${bareNoun}`, (other) => ofDamage("other", other)),
  phrase(t`(from|by|dealt by|that be dealt by) ${bareNoun}`, (doer) => ofDamage("doer", doer)),
  phrase(t`[that] ${bareNoun} deal`, (doer) => ofDamage("doer", doer)),
);

/** An event that the story has had. */
const eventNoun = oneOf<Clause>(
  phrase(t`(the|that|this) ${named} ${many(modifier)}`, extended),
  phrase(t`${whose} ${named} ${many(modifier)}`, (owner, said, more) => extended(possessed(owner, said), more)),
  phrase(t`${whose} [own] ${participle}`, (owner, said) => (isState(said.verb) ? undefined : withSubject(owner, said))),
  phrase(t`the ${participle} of ${bareNoun}`, (said, subject) =>
    isState(said.verb) || said.object !== SUBJECT ? undefined : withSubject(subject, said),
  ),
);

const mayHaveCause = ({ verb, cause }: Clause): boolean =>
  !isState(verb) && !verb.answers && !cause && (verb.name === TRIGGER.name || verb.stacks === undefined);

/** The event takes the place of the source that the verb has for its subject. */
function broughtAbout(cause: Clause, said: Clause): Clause | undefined {
  if (!mayHaveCause(said)) return undefined;
  if (said.verb.name === TRIGGER.name && said.other === SUBJECT)
    return { ...said, verb: TRIGGER, other: undefined, cause };
  if (said.means === SUBJECT) return { ...said, means: undefined, cause };
  return said.doer === SUBJECT && /^(kill|destroy)$/.test(said.verb.name)
    ? { ...said, doer: undefined, cause }
    : undefined;
}

/** The state-based actions (704.5, 704.6) that are spoken of by their cause. */
const stateBased = words<RegExp>({
  "[the|that] [lethal|combat] damage": /^704\.5[gh]/,
  "[a] (state-based action|state based action)": /^704/,
  "[having|being at] (0|zero|no|0 or less|negative) life": /^704\.5a/,
  "(drawing from a empty library|being unable to draw|being unable to draw a card|decking)": /^704\.5b/,
  "[having] [ten|10] poison [counters]": /^704\.5c/,
  "[having] (0|zero|no|0 or less) toughness": /^704\.5f/,
  deathtouch: /^704\.5h/,
  "[having] (0|zero|no) loyalty": /^704\.5i/,
  "commander damage": /^704\.6c/,
});

function byStateBasedAction(number: RegExp): Addition {
  return (said) => {
    const { verb } = said;
    const isFitting =
      /^(die|destroy|move|sacrifice)$/.test(verb.name) || (verb === LOSE_GAME && !number.test("704.5g"));
    if (isState(verb) || verb.answers || !isFitting) return undefined;
    const ofPlayers =
      verb.ofPlayers &&
      narrowed(verb.ofPlayers, "for that reason", (match) => number.test(stateBasedRule(match) ?? ""));
    return {
      ...said,
      verb: {
        ...narrowed(verb, "for that reason", (match) => number.test(stateBasedRule(match) ?? "")),
        ofPlayers: number.test("704.5g") ? verb.ofPlayers : ofPlayers,
      },
    };
  };
}

const BECAUSE = "(from|for|to|by|off|off of|due to|because of|as a result of)";

export const events: Text = [
  rule(
    time,
    t`${words({ "after|following": "after", before: "before", "upon|during": "as" })} ${eventNoun}`,
    (kind, said) => ({ kind, clause: said }),
  ),
  rule(
    adjunct,
    t([BECAUSE, ""], eventNoun),
    (cause) => (said) => (mayHaveCause(said) ? { ...said, cause } : undefined),
  ),
  specific(rule(adjunct, t([`(as|${BECAUSE.slice(1)}`, ""], stateBased), byStateBasedAction)),
  rule(clause, t`${eventNoun} ${simple}`, broughtAbout),
  rule(active, t`(result in|lead to) ${bareNoun} ${participle}`, caused),
  rule(active, t`(cause|result in) [any] (loss of life|life loss)`, () => ({ verb: LOSE_LIFE, means: SUBJECT })),
];
