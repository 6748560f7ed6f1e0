export { battles } from "./battles.ts";
export { combatEvents } from "./events.ts";
export { combatPhase } from "./phase.ts";
export { combatStatics } from "./statics.ts";
