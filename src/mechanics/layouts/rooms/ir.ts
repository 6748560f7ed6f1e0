import type { Ability } from "../../../ir/ability.ts";
import { modify } from "../../../ir/build.ts";
import type { Characteristics } from "../../../ir/card.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";

export type Doors = readonly [Characteristics, Characteristics];

declare module "../../../ir/card.ts" {
  interface Layouts {
    room: true;
  }
}

declare module "../../../ir/static.ts" {
  interface ModificationKinds {
    /** 709.5: the permanent has the name, mana cost and text of its unlocked halves only. */
    doors: { doors: Doors };
  }
}

declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    unlockedDoors: NoFields;
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 709.5f, 709.5g */
    changeDoor: { room: Selector; mayLock: boolean };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 709.5h: the door that has this ability. */
    unlocksThisDoor: NoFields;
    /** 709.5i. Fills `object`. */
    fullyUnlocks: { player: Filter; room: Filter };
  }
}

export function doorsAbility(doors: Doors): Ability {
  const effects = modify(SELF, { kind: "doors", doors });
  return { kind: "static", text: "Its locked doors do not count.", rule: "709.5", effects };
}
