/** "Arlo's attacking Hill Giant" tells of an attack in passing, and "Arlo's blocking Hill Giant" of a block. */
import { contains } from "../../oracle/tree.ts";
import { nounsIn, withNouns } from "../chat/retell/nouns-in.ts";
import type { Clause, Noun, Sentence, Thing } from "../meaning.ts";
import { isState } from "../verb.ts";
import { ATTACK, BLOCK } from "../verbs/combat.ts";
import { CONTROL } from "../verbs/states.ts";

type Status = "attacking" | "blocking";

const VERBS = { attacking: ATTACK, blocking: BLOCK };

const isIn =
  (status: Status) =>
  (noun: Noun): noun is Thing =>
    noun.kind === "thing" && noun.card !== undefined && noun.qualities.some(({ kind }) => kind === status);
const beforeAttack = (noun: Thing): Thing => ({
  ...noun,
  qualities: noun.qualities.filter(({ kind }) => kind !== "attacking" && kind !== "blocking"),
});
const again = (noun: Thing): Thing => ({ ...noun, determiner: "the", relatives: [] });
const hasIt = (said: Clause): boolean => nounsIn([said]).some((noun) => noun.kind === "pronoun" && noun.word === "it");

/** The attack is told where it takes no clause's subject away, and no pronoun's meaning. */
function withAttack(told: readonly Clause[], at: number, status: Status): Clause[] | undefined {
  const isAttacker = isIn(status);
  const said = told[at];
  const attackers = said ? nounsIn([said]).filter(isAttacker) : [];
  if (!said || said.negated) return undefined;
  const attack = (of: readonly Noun[]): Clause => ({ verb: VERBS[status], object: { kind: "list", join: "and", of } });
  if (said.verb === CONTROL) {
    const having = withNouns(said, (noun) => (isAttacker(noun) ? beforeAttack(noun) : noun));
    return told.toSpliced(at, 1, having, attack(attackers.map(beforeAttack).map(again)));
  }
  const start = told.findLastIndex((each, index) => index <= at && each.subject && !hasIt(each));
  const isClear = start >= 0 && told.slice(start, at).every(({ verb }) => isState(verb));
  if (!isClear || attackers.some(({ whose }) => whose?.kind !== "player")) return undefined;
  const known = (noun: Noun): Noun =>
    noun.kind === "some" ? { ...noun, of: known(noun.of) } : isAttacker(noun) ? again(noun) : noun;
  const acting = withNouns(said, known);
  return told.with(at, acting).toSpliced(start, 0, attack(attackers.map(beforeAttack)));
}

export const withAttacksTold = (sentences: readonly Sentence[]): Sentence[] =>
  withDeclared(withDeclared(sentences, "attacking"), "blocking");

function withDeclared(sentences: readonly Sentence[], status: Status): Sentence[] {
  const isOfCombat = ({ statements }: Sentence): boolean => contains(statements, ({ verb }) => verb === VERBS[status]);
  const mentions = (said: Clause): boolean => nounsIn([said]).some(isIn(status));
  const first = sentences.find((each) => isOfCombat(each) || each.statements.some(mentions));
  return sentences.map((each) => {
    const isMeant = each === first && !isOfCombat(each);
    const statements = isMeant ? withAttack(each.statements, each.statements.findIndex(mentions), status) : undefined;
    return statements ? { ...each, statements } : each;
  });
}
