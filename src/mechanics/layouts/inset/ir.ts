import type { Characteristics } from "../../../ir/card.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/card.ts" {
  interface Layouts {
    /** An Adventure or an Omen (715, 720). */
    adventure: true;
    prepare: true;
  }
  interface Characteristics {
    /** The Adventure, Omen or prepare spell in its inset frame. */
    readonly inset?: Characteristics;
    /** 722.3d: these are the characteristics of a prepare spell, and so a copy of it is one too. */
    readonly isPrepareSpell?: true;
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** 715.2a, 720.2a */
    hasInset: { subtype: "Adventure" | "Omen" };
    /** 722.2a */
    hasPrepareSpell: NoFields;
    /** A permanent with that designation, or a prepare spell on the stack. */
    prepared: NoFields;
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 722.3a, 722.3b */
    prepare: { objects: Selector; prepared: boolean };
  }
}

export function withInset(main: Characteristics, inset: Characteristics): Characteristics {
  return { ...main, inset };
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    entersPrepared: NoFields;
    /** 715.3d */
    goesOnAdventure: NoFields;
    /** 720.3d */
    returnsAsOmen: NoFields;
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`. A permanent that enters prepared does not become so (603.2e). */
    becomesPrepared: { object: Filter };
  }
}
