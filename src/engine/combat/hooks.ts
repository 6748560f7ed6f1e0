/** Where keywords and other mechanics join the rules of combat. */

import type { InForce } from "../characteristics/view.ts";
import type { Fact } from "../characteristics/words/wording.ts";
import type { Game } from "../game.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import type { LazyRefusal, Limit, Pair } from "./constraints.ts";
import type { Attack, Block } from "./events.ts";

/** Whether an effect lets a creature attack or block in spite of that. */
export type IsLifted = (obstacle: string) => boolean;

export interface AttackRequirements {
  /** Those that it obeys by attacking at all. */
  ofAttacker(attacker: ObjectId): readonly LazyRefusal[];
  /** Those that it obeys by attacking that defender. */
  ofAttack(pair: Pair): readonly LazyRefusal[];
}

declare module "../rulebook.ts" {
  interface Hooks {
    /** 508.1c: why a keyword keeps the creature from attacking. */
    keywordStopsAttack(game: Game, attacker: ObjectId, isLifted: IsLifted): Fact | undefined;
    /** 508.1d: the requirements that a mechanic makes, if it makes any now. */
    attackRequirements(game: Game): AttackRequirements | undefined;
    /** 508.1e: further choices about the attackers. What it returns is called once they are attacking. */
    attackersChosen(game: Game, attacks: readonly Attack[]): () => void;
    /** 508.1f: the attackers that become tapped, given those so far. */
    tapsToAttack(game: Game, attackers: readonly ObjectId[]): readonly ObjectId[];
    /** 509.1b: why a keyword of either keeps the one from blocking the other. */
    keywordStopsBlock(game: Game, block: Block, isLifted: IsLifted): Fact | undefined;
    /** Whether an effect that says that the attacker can't be blocked is passed over. */
    ignoresEvasion(game: Game, attacker: ObjectId, effect: InForce<"cantBeBlocked">, blocker: ObjectId): boolean;
    /** 509.1b: how many creatures must block it, if any does. */
    minimumBlockers(game: Game, attacker: ObjectId): Limit | undefined;
    /** The attackers that become blocked when this one does, itself included. */
    blockedTogether(game: Game, attacker: ObjectId): readonly ObjectId[] | undefined;
    /** Who assigns the combat damage of a creature that faces these, if not its controller (510.1). */
    assignsDamageAmong(game: Game, facing: readonly ObjectId[]): PlayerId | undefined;
  }
}
