/** A cause or a bystander that is named in passing: "for tapping a land", "off their tokens dying", "into Rhystic Study". */

import { oneOf, opt, phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { active, bareNoun, clause, noun, predicate, question, someone, time } from "../grammar/categories.ts";
import { gerund, timed, withSubject } from "../grammar/clauses.ts";
import { type Clause, type Noun, SUBJECT } from "../meaning.ts";
import { isOfArrival } from "../pairs/deeds.ts";
import { abilitiesIn, hasKind, isAttachment } from "../pairs/traits.ts";
import { faceOf } from "../stage/card-facts.ts";
import { isKnownAs } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { ATTACK, BLOCK } from "../verbs/combat.ts";
import { CONTROL } from "../verbs/states.ts";
import { onTheBattlefield } from "./having.ts";
import { CREATURE } from "./nouns.ts";
import { cardIn, deed, I, inRole, OPPONENT, otherSide, sideOf, spellIn } from "./retell/nouns-in.ts";

const cause = oneOf<Clause>(gerund, phrase(t`${bareNoun} ${gerund}`, withSubject));

/** With no subject of its own, it is the deed of the player whom the question is about. */
function causedBy(asked: Clause, said: Clause): Clause | undefined {
  if (isState(asked.verb) || isState(said.verb) || (asked.verb.stacks ?? "ability") !== "ability") return undefined;
  if (asked.verb.name === "activate" || asked.verb.answers || (!said.subject && said.doer !== SUBJECT))
    return undefined;
  const own = said.subject?.kind === "pronoun" && said.subject.word === "itself" ? asked.subject : said.subject;
  const subject =
    own ??
    sideOf(inRole(asked, "other")) ??
    sideOf(asked.subject) ??
    sideOf(asked.doer === OPPONENT ? undefined : asked.doer) ??
    I;
  return timed(asked, [{ kind: "as", clause: { ...said, subject } }]);
}

const watcher = phrase(t`${bareNoun}`, (said) =>
  said.kind === "thing" &&
  !spellIn(said) &&
  !isAttachment(said.card) &&
  abilitiesIn(said.card).some(({ kind }) => kind === "static" || kind === "triggered")
    ? said
    : undefined,
);
const heldBy = (side: Noun, card: Noun): Clause =>
  deed(CONTROL, (card.kind === "thing" && sideOf(card.whose)) || side, card);

export const causes: Text = [
  specific(
    rule(question, t`${question} [for|from|off|off of|by] ${cause} [too|as well]`, (asked, said) => {
      const whole =
        asked.kind === "whether" &&
        !asked.clause.times?.some((each) => "clause" in each && !isState(each.clause.verb)) &&
        causedBy(asked.clause, said);
      // "Does it enter attacking?" names no cause.
      return whole &&
        (said.subject ?? said.object !== SUBJECT) &&
        !/^(enter|return|move|create)$/.test(said.subject || whole.object !== SUBJECT ? "" : whole.verb.name)
        ? { kind: "whether", clause: whole }
        : undefined;
    }),
  ),
  // "When they draw on their turn": the turn is that of the drawing.
  specific(
    rule(time, t`(if|when) ${clause}`, (said) => {
      const last = said.times?.at(-1);
      const isThen =
        (((last?.kind === "turn" || last?.kind === "step") && !last.next) || last?.kind === "response") &&
        !isState(said.verb);
      return isThen ? { kind: "as", clause: said } : undefined;
    }),
  ),
  rule(clause, t`${someone} ${predicate} into ${watcher}`, (subject, said, card) => {
    const side = sideOf(subject);
    return side && "stacks" in said.verb && !said.subject
      ? timed({ ...said, subject }, [{ kind: "as", clause: heldBy(otherSide(side), card) }])
      : undefined;
  }),
  rule(predicate, t`${predicate} into ${watcher}`, (said, card) =>
    "stacks" in said.verb && card.kind === "thing" && sideOf(card.whose)
      ? timed(said, [{ kind: "as", clause: heldBy(OPPONENT, card) }])
      : undefined,
  ),
  // "How much does a Forest make with two Zendikar Resurgents?" They are only there.
  specific(
    rule(question, t`${question} with ${watcher}`, (asked, card) => {
      const isIdle = abilitiesIn(cardIn(card)).every(({ kind }) => kind !== "activated");
      const isOfAnother =
        asked.kind === "whether" && asked.clause.subject?.kind === "thing" && asked.clause.verb.name !== "trigger";
      return isIdle && isOfAnother
        ? { ...asked, clause: timed(asked.clause, [{ kind: "as", clause: onTheBattlefield(card) }]) }
        : undefined;
    }),
  ),
  specific(
    rule(time, t`with ${noun}`, (all) => {
      const onlyStands = (each: Noun): boolean => {
        const abilities = faceOf({ card: cardIn(each) })?.abilities ?? [];
        const statics = abilities.filter((one) => one.kind === "static" && !isOfArrival(one));
        return (
          !spellIn(each) &&
          !isAttachment(cardIn(each)) &&
          statics.length > 0 &&
          abilities.every(({ kind }) => kind === "static" || kind === "keyword") &&
          !hasKind(abilities, "mayPlay", "alternativeCost")
        );
      };
      return all.kind === "list" && all.join === "and" && all.of.every(onlyStands)
        ? { kind: "as", clause: onTheBattlefield(all) }
        : undefined;
    }),
  ),
  rule(time, t`with ${watcher} [out] against me`, (card) => ({ kind: "as", clause: heldBy(OPPONENT, card) })),
  rule(active, t`(attack|swing) ${opt(t`with ${noun}`)} into ${bareNoun}`, (attacker, blocker) =>
    blocker.kind === "thing" &&
    isKnownAs(blocker, CREATURE) &&
    blocker.count === 1 &&
    abilitiesIn(cardIn(blocker)).every(({ kind }) => kind !== "triggered")
      ? {
          verb: ATTACK,
          ...(attacker ? { doer: SUBJECT, object: attacker } : { object: SUBJECT }),
          details: [{ verb: BLOCK, subject: blocker, object: SUBJECT }],
        }
      : undefined,
  ),
];
