/** The continuous effects and keywords that the rules of combat ask for. */
import type { Amount } from "./amount.ts";
import type { Cost } from "./cost.ts";
import type { Effect } from "./effect.ts";
import type { Filter } from "./filter.ts";
import type { NoFields } from "./node.ts";
import type { Selector } from "./selector.ts";

/** The name under which an `asItAttacks` instruction knows all the creatures that are being declared. */
export const DECLARED_ATTACKERS = "declared attackers";

export type CombatRole = "attack" | "block";

// In each, `candidate` is the affected creature. A missing filter lets anything fit.
declare module "./static.ts" {
  interface StaticKinds {
    /** 508.1c */
    cantAttack: { affected: Selector; defender?: Filter };
    /** 509.1b */
    cantBlock: { affected: Selector; attacker?: Filter };
    cantBeBlocked: { affected: Selector; by?: Filter };
    /** If it is blocked, it must be by at least `min` and at most `max` creatures. */
    blockerCount: { affected: Selector; min?: number; max?: number };
    /** If it is blocked, it must be by every creature of the defending player's. */
    blockedOnlyByAll: { affected: Selector };
    /** 509.1c: one requirement, that at least or `exactly` this many creatures that fit block it. */
    mustBeBlockedBy: { affected: Selector; count: number; exactly?: true; by?: Filter };
    /** 508.1d: one requirement for each of those players, that some creature of theirs attacks. */
    mustAttackWithOne: { players: Selector; defender?: Filter };
    /** The effect's controller makes the choice of 508.1a. */
    choosesAttackers: NoFields;
    /** An exception to 508.1f. */
    attacksWithoutTapping: { affected: Selector };
    /** Its power stands for its toughness where damage is measured against that (120.4a, 702.19b, 704.5g). */
    lethalByPower: { affected: Selector };
    /** An exception to 514.2. */
    keepsDamage: { affected: Selector };
    /** It can't attack or block unless this many `others` do so too. */
    needsOthers: { affected: Selector; role: CombatRole; count: number; others?: Filter };
    attacksOnlyAlone: { affected: Selector };
    /** "No more than two creatures can attack you each combat". */
    mostAttackers: { max: number; defender?: Selector };
    mostBlockers: { max: number; player?: Selector };
    /** It can't attack or block `against` unless its controller pays (508.1h, 509.1d). */
    combatCost: { affected: Selector; role: CombatRole; against?: Filter; cost: Cost; times: Amount };
    /** 508.1g: its controller may follow the instruction as it attacks. */
    asItAttacks: { affected: Selector; effect: Effect };
    /** 508.1d. With `once`, only if such a creature attacks, which with `sameController` has the same controller. */
    mustAttack: { affected: Selector; defender?: Filter; once?: Filter; sameController?: true };
    /** The `chooser`, or else the effect's controller, makes the choices of 509.1a for those `defenders`, or else for all. */
    choosesBlocks: { chooser?: Selector; defenders?: Selector };
    /** 701.15b: by the effect's controller. */
    goaded: { affected: Selector };
    /** 509.1c: one requirement to block at all, or one for each `attacker`. */
    mustBlock: { affected: Selector; attacker?: Filter };
    /** 509.1c: each creature that is able to block it must. */
    lure: { affected: Selector; by?: Filter };
    mustBeBlocked: { affected: Selector };
    blocksMore: { affected: Selector; extra: Amount | "any" };
    attacksDespite: { affected: Selector; obstacle: "defender" | "summoning sickness"; defender?: Filter };
    /** "Can block creatures with shadow as though it had shadow", "as though they were untapped". */
    blocksDespite: { affected: Selector; obstacle: "flying" | "shadow" | "tapped"; attacker?: Filter };
    /** Exceptions to 510.1a and 510.1c. */
    assignsDamage: {
      affected: Selector;
      how:
        | "by toughness"
        | "none"
        | "as though unblocked"
        | "always as though unblocked"
        | "to a creature if unblocked"
        | "as the effect's controller chooses";
    };
    /** Its landwalk abilities, or those of one name, do not keep it from being blocked. */
    blockedDespiteLandwalk: { affected: Selector; name?: string };
  }
  interface ReplacementKinds {
    /** 310.9a */
    chooseProtector: NoFields;
  }
}
