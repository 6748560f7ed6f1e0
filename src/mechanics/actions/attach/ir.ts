import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.3a */
    attach: {
      objects: Selector;
      host: Selector;
      /** Only a host that all of them could be attached to can be chosen. */
      together?: true;
      /** 702.6e: as though the host were a creature. */
      asCreature?: true;
    };
    /** The Auras that the instruction puts onto the battlefield can enchant only these as they enter (303.4f). */
    enchantingOnly: { hosts: Filter; effect: Effect };
    /** 701.3d */
    unattach: { objects: Selector };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** Something that fits is attached to it: "equipped", "enchanted". */
    bears: { attachment: Filter };
    /** 607.2c: an ability of one of those put it onto the battlefield, or created it. */
    putWith: { source: Selector };
    /** 700.9 */
    modified: NoFields;
    /** Its enchant ability is "enchant creature", with no more to it. */
    enchantsCreatures: NoFields;
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** What those are attached to. */
    hostOf: { of: Selector };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Both fill `object`, and `other` with the host. */
    becomesAttached: { object: Filter; host: Filter /** As it enters. */; entering?: true };
    becomesUnattached: { object: Filter; host: Filter };
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** To one that fits and that it could be attached to, of its controller's choice. */
    entersAttached: { host: Filter };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    unattach: true;
  }
}
