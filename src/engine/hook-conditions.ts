import type { StaticKinds } from "../ir/static.ts";
import type { Step } from "../ir/terms.ts";
import type { EventKind } from "./events/event.ts";
import type { Aspects } from "./state/parts.ts";
import { type SignName, type Signs, sign } from "./state/signs.ts";
import type { Traits } from "./state/traits.ts";

/** When a hook can have anything to do. Of the last three, any is enough. */
export interface Occasion {
  readonly events?: readonly EventKind[];
  readonly steps?: readonly Step[];
  /** One of these has changed since such hooks last ran. */
  readonly aspects?: Aspects;
  /** Such a mark has been made in this game. */
  readonly signs?: readonly SignName[];
  /** An effect of such a kind exists. */
  readonly effects?: readonly (keyof StaticKinds)[];
  /** A permanent has one of these traits. */
  readonly permanents?: Traits;
}

/** A hook with the part of its occasion that is tested each time. 0 stands for no test. */
export interface Gated<H> {
  readonly hook: H;
  readonly aspects: Aspects;
  readonly signs: Signs;
  readonly effects: Signs;
  readonly permanents: Traits;
}

const occasions = new WeakMap<object, Occasion>();

/** Marks a hook for steps, events or state-based actions. One that is not marked is called hundreds of times a game. */
export function onlyWhen<H extends object>(occasion: Occasion, hook: H): H {
  if (occasions.has(hook)) throw new Error("A hook has two occasions.");
  occasions.set(hook, occasion);
  return hook;
}

function signsFor(names: readonly SignName[]): Signs {
  return names.reduce<Signs>((all, name) => all | sign(name), 0);
}

/** Those of the hooks whose occasions pass the test. */
export function gated<H extends object>(hooks: readonly H[], test: (occasion: Occasion) => boolean): Gated<H>[] {
  return hooks.flatMap((hook) => {
    const occasion = occasions.get(hook) ?? {};
    const { aspects = 0, signs = [], effects = [], permanents = 0 } = occasion;
    return test(occasion) ? { hook, aspects, signs: signsFor(signs), effects: signsFor(effects), permanents } : [];
  });
}
