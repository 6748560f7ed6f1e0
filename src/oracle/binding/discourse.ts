import type { Filter } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Pronoun } from "../said.ts";
import { factsOf } from "../said.ts";
import { type Branch, canonical, contains, isBranch } from "../tree.ts";
import type { Antecedent, Lexicon } from "./antecedents.ts";
import type { Contest } from "./contest.ts";
import type { Site } from "./sites.ts";
import { childToward, commonAncestor, isWithin, nearest, scopeOf } from "./sites.ts";

export type Resolution = Antecedent | Selector | string;
export type NounPronoun = Pronoun & { wants: "object" | "player" | "either" };

export interface Discourse {
  readonly sites: readonly Site[];
  /** The earliest first. A pronoun that has been resolved is one too. */
  readonly antecedents: readonly Antecedent[];
  /** The face's plain text. */
  readonly text: string;
  readonly name: string;
  readonly lexicon: Lexicon;
  readonly self: Filter;
  /** Those of the source. */
  readonly subtypes: readonly string[];
  readonly selfIsSpell: boolean;
  readonly contests: Contest[];
}

export const NOTHING = "nothing before it is what it could mean";
export const SEVERAL_DONE = "more than one thing was done so";
export const DIFFERENT_SETS = "it is a different set for each player";
export const SEVERAL = "it could mean more than one thing";

/** "If you're the monarch, create a token. If you're not the monarch, …": there is no such token for the second. */
function areUnderOppositeConditions(mention: Site, pronoun: Site): boolean {
  const [first, second] = [mention, pronoun].map(
    (site) => nearest(site, ({ key }) => key === "ifSo")?.parent?.node.condition,
  );
  if (!isBranch(second) || second.kind !== "not" || !first) return false;
  // Two pronouns look alike until they are bound.
  return !contains(first, (node) => factsOf(node).pronoun !== undefined) && canonical(first) === canonical(second.of);
}

/** Those that come before the pronoun and that it can see, the latest first. */
export function visibleFrom(site: Site, { antecedents }: Discourse): Antecedent[] {
  const visible = antecedents.filter((each) => {
    const where = each.asPronoun ?? each.site;
    // A target is chosen before any event of its own instructions has happened.
    const slot = nearest(site, ({ key }) => key === "said");
    const scope = slot && scopeOf(slot);
    if (each.from === "role" && scope && isWithin(each.site, scope)) return false;
    // The condition of "whenever a player casts a spell during their turn" is tested once the roles are known.
    const during = nearest(site, ({ key, parent }) => key === "condition" && parent?.node.kind === "while");
    if (each.from === "role" && during && isWithin(during, each.site)) return true;
    if (each.end > site.at) return false;
    if (each.from === "role") return isWithin(site, each.site) && childToward(each.site, site)?.key !== "event";
    if (isWithin(site, where) || areUnderOppositeConditions(where, site)) return false;
    // 118.12a: the payment is offered before the instruction has made anything.
    const waived = each.from === "outcome" && each.known ? commonAncestor(where, site) : undefined;
    if (!each.asPronoun && waived?.node.kind === "unless" && childToward(waived, site)?.key !== "effect") return false;
    // One mode knows nothing of another (700.2).
    const mode = nearest(where, ({ key }) => key === "modes");
    return !mode || isWithin(site, mode);
  });
  return visible.reverse();
}

/** Whether it gives an instruction to several players. A bare "they" is most often one. */
export function isForSeveralPlayers(node: Branch): boolean {
  if (node.kind !== "by" || !isBranch(node.players)) return false;
  const { plural, pronoun } = factsOf(node.players);
  return plural === true && !(pronoun?.wants === "player" && !pronoun.noun);
}
