// One mechanic a line. Their order does not matter.

export { attach } from "../mechanics/actions/attach/text.ts";
export { damage } from "../mechanics/actions/damage/text.ts";
export { fight } from "../mechanics/actions/fight/text.ts";
export { life } from "../mechanics/actions/life/text.ts";
export { abilityChanges } from "../mechanics/continuous/abilities/text.ts";
export { powerChanges } from "../mechanics/continuous/power/text.ts";
export { flow } from "../mechanics/flow/text.ts";
export { damageResults } from "../mechanics/keywords/damage-results/text.ts";
export { equip } from "../mechanics/keywords/equip/text.ts";
export { devotion } from "../mechanics/nouns/devotion/text.ts";
export { party } from "../mechanics/nouns/party/text.ts";
export { traits } from "../mechanics/nouns/traits/text.ts";
export { replacementFrames } from "../mechanics/replacement/text.ts";
export { mana } from "../mechanics/mana/text.ts";
export { emblems } from "../mechanics/actions/emblem/text.ts";
export { choices } from "../mechanics/choices/text.ts";
export { controlChanging } from "../mechanics/continuous/control/text.ts";
export { typeChanges } from "../mechanics/continuous/types/text.ts";
export { copies } from "../mechanics/copies/text.ts";
