// The behaviour of every mechanic, one line each.

export { casting } from "../engine/casting/actions.ts";
export { castingSequels } from "../engine/casting/sequels.ts";
export { costHandlers } from "../engine/costs/handlers.ts";
export * from "../engine/kernel.ts";
export { attach } from "../mechanics/actions/attach/rules.ts";
export { damage } from "../mechanics/actions/damage/rules.ts";
export { fight } from "../mechanics/actions/fight/rules.ts";
export { life } from "../mechanics/actions/life/rules.ts";
export { prevention } from "../mechanics/actions/prevent/rules.ts";
export { flow } from "../mechanics/flow/rules.ts";
export { damageResults } from "../mechanics/keywords/damage-results/rules.ts";
export { devotion } from "../mechanics/nouns/devotion/rules.ts";
export { party } from "../mechanics/nouns/party/rules.ts";
export { traits } from "../mechanics/nouns/traits/rules.ts";
export { replacementFrames } from "../mechanics/replacement/rules.ts";
export { manaProduction } from "../engine/mana/produce.ts";
export { manaSpending } from "../engine/mana/spend.ts";
export { manaPayment } from "../engine/mana/pay.ts";
export { emblems } from "../mechanics/actions/emblem/rules.ts";
export { choices } from "../mechanics/choices/rules.ts";
export { controlChanging } from "../mechanics/continuous/control/rules.ts";
export { typeChanges } from "../mechanics/continuous/types/rules.ts";
export { copies } from "../mechanics/copies/rules.ts";
