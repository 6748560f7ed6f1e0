import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Comparison } from "../../../ir/terms.ts";

/** How many of the creatures declared with it, itself included, fit; or with `byPower`, their total power. */
export interface Company {
  readonly of: Filter;
  readonly comparison: Comparison;
  readonly amount: Amount;
  readonly byPower?: true;
  /** Only those attacking the same player or permanent count. */
  readonly sameDefender?: true;
  /** Only those attacking a different player count. */
  readonly otherPlayer?: true;
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 508.3. Fills `object` with the creature, `other` with what it attacks and `player` with who attacks. */
    attacks: {
      object?: Filter;
      defender?: Filter;
      by?: Filter;
      company?: Company;
      thisCombat?: true;
      /** A requirement left the creature no choice but to attack (508.1d). */
      required?: true;
    };
    /** 509.3a. Fills `object`. */
    blocks: { object: Filter; alone?: true; thisCombat?: true };
    /** 509.3c. Fills `object`. */
    becomesBlocked: { object: Filter };
    /** 509.3b, 509.3d. Fills `object` with the subject, and `other` with the creature that it faces. */
    faces: { object: Filter; other: Filter; as: "blocker" | "attacker" | "either" };
    /** 509.3g. Fills `object`, and `other` with what it is attacking. */
    goesUnblocked: { object: Filter; defender?: Filter };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    attacking: { defender?: Filter };
    blocking: { attacker?: Filter };
    blockedBy: { blocker: Filter };
    /** 509.1h */
    blocked: { blocked: boolean };
    /** A player, planeswalker or battle that a fitting creature is attacking. */
    beingAttacked: { by?: Filter };
    protectedBy: { player: Selector };
    /** It attacked, or was declared as an attacker, during its own or its controller's last turn. */
    attackedLastTurn: { defender?: Filter };
    /** 508.1f: it is being tapped, or paid for, in order to attack. */
    beingDeclared: NoFields;
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** 508.5: for the attacking creature that the ability speaks of. */
    defendingPlayer: NoFields;
    /** 805.10c */
    attackingPlayer: NoFields;
    /** The player, planeswalker or battle that it is attacking. */
    attackedBy: { attacker: Selector };
    /** 310.9e */
    protectorOf: { battle: Selector };
  }
}

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    /** 506.7: this turn has not yet reached the first such step, or with `thisCombat`, this combat has not. */
    beforeStep: {
      step: "begin-combat" | "attackers" | "blockers" | "first-strike" | "end-combat" | "end";
      thisCombat?: true;
    };
    blockersDeclared: NoFields;
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    removeFromCombat: {
      of: Selector;
      /** What it was blocking becomes unblocked, unless this has made it blocked too in this combat. */
      unblocksUnless?: "another creature" | "anything else";
    };
    /** 509.3a: an instruction has it block, whatever would have kept it from being declared. */
    blockNow: { blocker: Selector; attacker: Selector };
    /** 509.1h */
    becomeBlocked: { of: Selector };
    /** 508.7 */
    reselectDefender: { of: Selector; playersOnly?: true };
    /** It is attacking, though it was never declared as an attacker (508.4). */
    joinAttack: { of: Selector; defender: Selector };
  }
}

export const DEFENDING_PLAYER: Selector = { kind: "defendingPlayer" };
