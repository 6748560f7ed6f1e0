/** The replacement effects by which a permanent changes how it enters itself (614.12). */
import type { StaticAbility } from "../../ir/ability.ts";
import type { Pattern } from "../../ir/pattern.ts";
import { isOfKind, staticEffectsOf } from "../characteristics/static-abilities.ts";
import type { InForce } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import { objectOf } from "../state/read.ts";
import type { Move } from "./move.ts";

function concernsOnlyItself(pattern: Pattern): boolean {
  if (pattern.kind === "while") return concernsOnlyItself(pattern.of);
  if (pattern.kind === "anyOf") return pattern.of.some(concernsOnlyItself);
  if (pattern.kind !== "enters") return false;
  const parts = pattern.object.kind === "and" ? pattern.object.of : [pattern.object];
  return parts.some((part) => part.kind === "is" && part.of.kind === "self");
}

function changesHowItEnters(ability: StaticAbility): boolean {
  return ability.effects.some((node) => node.kind === "replace" && concernsOnlyItself(node.event));
}

/** 732.3: copying one object over and over leads nowhere, and it ends after so many times. */
const MOST_COPIES_OF_ONE = 4;

/** How often an arriving permanent has got its abilities anew by becoming a copy. */
function timesCopied({ copying }: Move): number {
  const originals = copying?.originals ?? [];
  return originals.filter((id, at) => originals.slice(0, at).filter((each) => each === id).length < MOST_COPIES_OF_ONE)
    .length;
}

/** 614.12: the replacement effects of an arriving permanent that change how it enters itself. */
export function ownReplacements(game: Game, event: Move, applied: readonly string[]): OwnReplacement[] {
  const { arriving } = event;
  const effects = staticEffectsOf(game, arriving, changesHowItEnters).filter((effect) => isOfKind(effect, "replace"));
  // 107.3m
  for (const effect of effects) effect.ctx.x = objectOf(game, arriving).cast?.x ?? 0;
  if (!event.copying) return effects;
  // 707.5: what a copy effect gives it are new abilities, even if it had their like before.
  return effects.map((effect) => ({
    ...effect,
    key: `${effect.key} ${timesCopied(event)}`,
    isRepeat: applied.some((key) => key.startsWith(effect.key)),
  }));
}

export interface OwnReplacement extends InForce<"replace"> {
  /** One with the same words has been applied to this event, so an optional one is assumed to be declined. */
  readonly isRepeat?: boolean;
}
