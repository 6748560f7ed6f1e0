/** The attackers and blockers that a player leaves unnamed. */

import { ofType } from "../../../../oracle/nouns/vocabulary.ts";
import { thing } from "../../../grammar/nouns.ts";
import type { Clause, Noun } from "../../../meaning.ts";
import { SUBJECT } from "../../../meaning.ts";
import { isKnownAs } from "../../../story/discourse.ts";
import { ATTACK, BLOCK } from "../../../verbs/combat.ts";
import { DAMAGE } from "../../../verbs/life.ts";
import { LIFE } from "../../../verbs/life-totals.ts";
import { CREATURE, combatRoleOf } from "../../nouns.ts";
import { deed, definite, inRole, nounsIn, otherSide, sideOf } from "../nouns-in.ts";

/** "The blocker" is the one creature that was said to block. */
export function combatant(noun: Noun, told: readonly Clause[]): Noun {
  const role = combatRoleOf(noun);
  const [first, second] = told.flatMap((said) => {
    if (said.verb === BLOCK)
      return (
        (role === "blocker"
          ? inRole(said, "object")
          : told.some(({ verb }) => verb === ATTACK)
            ? []
            : inRole(said, "other")) ?? []
      );
    return (said.verb === ATTACK && role === "attacker" && inRole(said, "object")) || [];
  });
  const isTelling = first?.kind === "thing" && (first.card !== undefined || first.qualities.length > 1 || first.whose);
  return role && isTelling && !second && first.count === 1 ? definite(first) : noun;
}

/** After one creature has blocked or fought another, "do they both die?" is asked of those two. */
export function withPair(said: Clause, told: readonly Clause[]): Clause {
  const { subject, verb } = said;
  const isPlural = subject?.kind === "pronoun" && (subject.word === "both" || subject.word === "they");
  if (!isPlural || verb.name !== "die" || told.some((each) => each.verb === LIFE)) return said;
  const [meeting, second] = told.filter((each) => (each.verb === BLOCK && !each.negated) || each.verb.name === "fight");
  if (!meeting) return said;
  const attack = told.find((each) => each.verb === ATTACK);
  const pair = [inRole(meeting, "object"), (attack && inRole(attack, "object")) ?? inRole(meeting, "other")];
  const of = pair.flatMap((noun) => (noun?.kind === "thing" && noun.count === 1 ? definite(noun) : []));
  return second || of.length < 2
    ? { ...said, subject: { kind: "pronoun", word: "both" } }
    : { ...said, subject: { kind: "list", join: "and", of } };
}

/** "They block" is with some creature. */
export function withBlocker(said: Clause): Clause {
  const { verb, subject, object, negated } = said;
  const blocker = thing("a", { qualities: [CREATURE], number: "one" });
  if (verb !== BLOCK || negated) return said;
  if (!object && said.other === SUBJECT && !sideOf(subject)) return { ...said, object: blocker };
  return object === SUBJECT && sideOf(subject) ? { ...said, doer: SUBJECT, object: blocker } : said;
}

/** "They attack me" is with some creature, where they are not said to have one. */
export function withAttacker(said: Clause, told: readonly Clause[]): Clause {
  const isBare = said.verb === ATTACK && !said.negated && said.object === SUBJECT && sideOf(said.subject);
  const hasCreature = nounsIn(told).some((noun) => noun.kind === "thing" && isKnownAs(noun, CREATURE));
  return isBare && !hasCreature
    ? { ...said, doer: SUBJECT, object: thing("a", { qualities: [CREATURE], number: "one" }) }
    : said;
}

/** A player who "hits" another, or a planeswalker, does so with an attacking creature. */
export function withHitter(said: Clause, told: readonly Clause[]): Clause {
  const side = sideOf(said.subject);
  const isHit = said.verb === DAMAGE && said.doer === SUBJECT && /^hits? /.test(said.quote ?? "") && !said.means;
  if (!isHit || !side || said.amount !== undefined || told.some(({ verb }) => verb === ATTACK)) return said;
  const other =
    said.other?.kind === "thing" ? { ...said.other, whose: said.other.whose ?? otherSide(side) } : said.other;
  if (other?.kind === "thing" && !isKnownAs(other, ofType("Planeswalker"))) return said;
  const times = said.times?.filter((time) => time.kind !== "step" || time.step !== "begin-combat");
  const object = thing("a", { qualities: [CREATURE], number: "one" });
  return { ...deed(ATTACK, side, object), other, times };
}
