/** Which creature "my creature" is, where it is said to die. */
import type { Clause } from "../../meaning.ts";
import { faceOf } from "../../stage/card-facts.ts";
import { isAtIssue } from "../../story/nouns.ts";
import { DIE, SACRIFICE } from "../../verbs/dying.ts";
import { CONTROL } from "../../verbs/states.ts";
import { inRole, nounsIn, sideOf, withNouns } from "./nouns-in.ts";

/** "I have Teysa Karlov and my creature dies": it is none of those that were named for what they do about others. */
export function withUnnamedVictim(said: Clause, told: readonly Clause[]): Clause {
  const victim = inRole(said, "object");
  if ((said.verb !== DIE && said.verb !== SACRIFICE) || said.negated || victim?.kind !== "thing") return said;
  const [only, more] = victim.qualities;
  const isBare = !victim.card && !more && only?.kind === "type" && only.type === "Creature" && victim.count === 1;
  if (!isBare || victim.determiner !== "the" || !sideOf(victim.whose) || victim.ordinal || victim.which) return said;
  const standsBy = nounsIn(told).every(
    (noun) =>
      noun.kind !== "thing" ||
      (noun.card && noun.relatives.length === 0 && (isAtIssue(noun) || !faceOf(noun)?.types.includes("Creature"))),
  );
  return standsBy && told.length > 0 && told.every(({ verb }) => verb === CONTROL)
    ? withNouns(said, (noun) => (noun === victim ? { ...victim, determiner: "a" } : noun))
    : said;
}
