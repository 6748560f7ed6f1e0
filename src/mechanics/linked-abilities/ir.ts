import type { NoFields } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";

declare module "../../ir/effect.ts" {
  interface EffectKinds {
    /** 607.1: the abilities that the tokens are given are linked to this one, which has exiled `cards`. */
    linkingTokens: { effect: Effect; cards: Selector };
  }
}

declare module "../../ir/selector.ts" {
  interface SelectorKinds {
    /** What the ability that created the source had exiled. A copy of the token has no such cards. */
    exiledForToken: NoFields;
    /** What the source's ability with these words has targeted, whether or not it has resolved. */
    targetedBy: { ability: string };
  }
}
