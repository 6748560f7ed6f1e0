// The behaviour that the engine itself gives to the IR's shared nouns and to the basic events.

export { filters } from "./characteristics/evaluate/filters.ts";
export { numbers } from "./characteristics/evaluate/numbers.ts";
export { selectors } from "./characteristics/evaluate/selectors.ts";
export { modifications } from "./characteristics/layers/modifications.ts";
export { choosing } from "./decisions/choose.ts";
export { coreEffects } from "./effects/core.ts";
export { instructedEvents } from "./effects/instead.ts";
export { lapsing } from "./effects/lapsed.ts";
export { replacements } from "./effects/replacements.ts";
export { attachments } from "./events/attach.ts";
export { controlChanges } from "./events/control.ts";
export { counterEvents } from "./events/counters.ts";
export { damageEvents } from "./events/damage.ts";
export { endings } from "./events/ending.ts";
export { libraries } from "./events/library.ts";
export { lifeEvents } from "./events/life.ts";
export { moves } from "./events/move-commit.ts";
export { patterns } from "./events/patterns.ts";
export { tapping } from "./events/tap.ts";
export { probing } from "./reasons/misses.ts";
export { targeting } from "./stack/announce.ts";
export { passing } from "./turn/actions.ts";
export { turns } from "./turn/turn.ts";
