/** Where players name a permanent and mean its ability. */
import { isManaAbility } from "../../../engine/mana/abilities.ts";
import { contains } from "../../../oracle/tree.ts";
import type { Clause } from "../../meaning.ts";
import { faceOf, targetSlotsIn } from "../../stage/card-facts.ts";
import { CAST } from "../../verbs/casting.ts";
import { TARGET } from "../../verbs/core.ts";
import { spellIn } from "./nouns-in.ts";

/** "Can I Stifle a fetchland?", of a spell that targets only abilities and a card that has just one to target. */
export function withAbilityTargeted(said: Clause, told: readonly Clause[]): Clause {
  const [aim, ...rest] = said.details ?? [];
  const source = aim?.object;
  if (said.verb !== CAST || aim?.verb !== TARGET || source?.kind !== "thing" || told.length > 0) return said;
  const slots = targetSlotsIn(faceOf({ card: spellIn(said.object) })?.abilities);
  const isAtAbility =
    contains(slots, ({ kind }) => kind === "ability") &&
    !contains(slots, ({ kind, zone }) => kind === "spell" || zone === "battlefield");
  const [only, second] =
    faceOf(source)?.abilities.filter((each) => each.kind !== "activated" || !isManaAbility(each)) ?? [];
  return isAtAbility && only?.kind === "activated" && !second
    ? { ...said, details: [{ ...aim, object: { kind: "ability", of: source, which: { sort: "activated" } } }, ...rest] }
    : said;
}
