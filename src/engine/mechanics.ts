// The behaviour of the engine's own kinds of node.

export { casting } from "./casting/actions.ts";
export { spellsLeavingStack } from "./casting/leaving-stack.ts";
export { castingEffects } from "./casting/statics.ts";
export * from "./combat/index.ts";
export { costHandlers } from "./costs/handlers.ts";
export * from "./kernel.ts";
export { manaPayment } from "./mana/pay.ts";
export { manaProduction } from "./mana/produce.ts";
export { manaSpending } from "./mana/spend.ts";
export { stackedTriggers } from "./stack/put-triggers.ts";
