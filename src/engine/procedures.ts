// The rules call each other in circles: paying a cost is an event, whose replacement can ask for a cost. Imports may not.
// So a file calls one of these by name, as `game.rules.procedures.canPay(…)`, where it can't import it.

export { greatestX } from "./casting/announce-x.ts";
export { buildIndex } from "./characteristics/ability-index.ts";
export {
  noteArrival,
  noteDeparture,
  partHolding,
  viewAfterCounters,
  viewAfterPatch,
} from "./characteristics/layers/amend.ts";
export { buildView } from "./characteristics/layers/layers.ts";
export { agreesToPay, canPay, costText, payGuided } from "./costs/pay.ts";
export { beginFlow } from "./effects/flow.ts";
export { firstEventsOf } from "./effects/instead.ts";
export { noticeControlChanges } from "./events/control.ts";
export { couldProduceIn } from "./mana/could-produce.ts";
export { explainEach } from "./reasons/fitting.ts";
export {
  explainAmounts,
  explainCondition,
  explainCopied,
  explainEvents,
  explainLostObject,
  explainShortfall,
  explainTurnOrder,
  explainUntargeted,
  explainUnusable,
} from "./reasons/instructions.ts";
export { explainNearMisses } from "./reasons/near-misses.ts";
export { explainImpossible, whyNotChosen } from "./reasons/obstacles.ts";
export { explainForbidden, explainProposal, explainReplaced } from "./reasons/replacing.ts";
export { announce } from "./stack/announce.ts";
