import type { TriggeredAbility } from "./ability.ts";
import type { Amount } from "./amount.ts";
import type { Condition } from "./condition.ts";
import type { Cost } from "./cost.ts";
import type { Duration } from "./duration.ts";
import type { Instructions, Modal } from "./instructions.ts";
import type { Node } from "./node.ts";
import type { Selector } from "./selector.ts";
import type { Static } from "./static.ts";

/** Nodes that hold other instructions, and say who carries them out and whether. They take all actors together. */
export interface FlowKinds {
  /** In the order written (608.2c). */
  sequence: { effects: readonly Effect[] };
  /** One event: "deals 2 damage to any target and 1 damage to you". */
  simultaneously: { effects: readonly Effect[] };
  /**
   * Those players carry it out: "each opponent sacrifices a creature". A verb has no field for its subject.
   * Several players choose in APNAP order and then act at once, one action at a time (608.2e).
   */
  by: { players: Selector; effect: Effect };
  may: { effect: Effect };
  /** A condition inside an effect, checked when its sentence is reached (608.2c). "Instead" is `otherwise` reversed. */
  if: { condition: Condition; ifSo: Effect; otherwise?: Effect };
  /** 118.12a: the effect happens unless the payer chooses to pay. */
  unless: { effect: Effect; payer: Selector; cost: Cost };
  /** Keeps the outcome under `name`: what it made or affected (`recall`), how much (`recalled`), whether (`did`). */
  remember: {
    name: string;
    effect: Effect;
    /** Where it can't be done in full, it is not begun, being a cost (118.12), or it does not count as done (603.12). */
    inFull?: "or not at all" | "to count";
  };
}

/** An instruction. Verbs are added by mechanics. */
export interface EffectKinds extends FlowKinds {
  /** "Choose a creature you control", "choose target spell". Its outcome is what was chosen. */
  select: { of: Selector };
  /** "Where X is …": works the amount out once (608.2h) and keeps it under `name`. */
  define: { name: string; amount: Amount };
  /** Once for each, which is kept under `name`. */
  forEach: { of: Selector; name: string; effect: Effect };
  repeat: {
    times: Amount;
    effect: Effect;
    /** "For each 1 life you lost, …" is one action (608.2f), where "… X times" is one after another. */
    atOnce?: true;
  };
  /** The actor chooses one that is possible: "tap or untap", "sacrifice a creature or discard a card". */
  either: { options: readonly { readonly text: string; readonly effect: Effect }[] };
  /** The actor pays. Under `may` it is an optional cost (118.12). */
  pay: {
    cost: Cost;
    /** The actor chooses the X in it, which later instructions use (107.3f). */
    choosesX?: true;
    /** "X can't be greater than …". */
    mostX?: Amount;
  };
  /** A continuous effect from a resolving spell or ability (611.2). */
  continuous: { effects: readonly Static[]; duration: Duration };
  /** 603.7. It triggers `once`, or each time for as long as it lasts. It keeps everything remembered so far. */
  delayed: { ability: TriggeredAbility; duration: Duration; once: boolean };
  /** 603.12: triggers now. "When you do" puts it under an `if`. */
  reflexive: { body: Instructions | Modal; text: string };
}

export type Effect<K extends keyof EffectKinds = keyof EffectKinds> = Node<EffectKinds, K>;

/** A sequence, kept flat. */
export function inOrder(...parts: readonly Effect[]): Effect {
  const effects = parts.flatMap((effect) => (effect.kind === "sequence" ? effect.effects : [effect]));
  return effects.length === 1 && effects[0] ? effects[0] : { kind: "sequence", effects };
}
