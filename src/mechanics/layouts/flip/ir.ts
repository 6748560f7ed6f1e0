import type { Ability } from "../../../ir/ability.ts";
import { modify } from "../../../ir/build.ts";
import type { Characteristics } from "../../../ir/card.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";

declare module "../../../ir/card.ts" {
  interface Layouts {
    flip: true;
  }
}

declare module "../../../ir/static.ts" {
  interface ModificationKinds {
    /** 710.2. Both halves are copiable, and being flipped is a status, so each copy picks by its own. */
    flipHalves: { top: Characteristics; bottom: Characteristics };
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    flipPermanent: { objects: Selector };
  }
}

export function flipAbility(top: Characteristics, bottom: Characteristics): Ability {
  const effects = modify(SELF, { kind: "flipHalves", top, bottom });
  return { kind: "static", text: `Flips into ${bottom.name}.`, rule: "710.2", effects };
}
