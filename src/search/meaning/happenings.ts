/** The events that a pattern describes, in the words of `trigger:` and `replaces:`. */
import type { Filter } from "../../ir/filter.ts";
import { kindsIn } from "../../ir/node.ts";
import type { MoveVerb, Pattern, PatternKinds } from "../../ir/pattern.ts";
import { LAND_TYPES } from "../../ir/subtypes.ts";
import type { Step } from "../../ir/terms.ts";
import type { Happening } from "./vocabulary.ts";

type Entry<P> = readonly Happening[] | ((pattern: P) => readonly Happening[]);

const when = (holds: unknown, ...happenings: Happening[]): Happening[] => (holds ? happenings : []);

const STEPS: Partial<Record<Step, Happening>> = {
  untap: "untap-step",
  upkeep: "upkeep",
  draw: "draw-step",
  main1: "main-phase",
  main2: "main-phase",
  "begin-combat": "combat",
  "end-combat": "end-of-combat",
  end: "end-step",
};

const VERBS: Partial<Record<MoveVerb, Happening>> = {
  destroy: "destroy",
  sacrifice: "sacrifice",
  exile: "exile",
  discard: "discard",
  mill: "mill",
  draw: "draw",
  counter: "countered",
};

function isLand(filter: Filter): boolean {
  if (filter.kind === "and" || filter.kind === "or") return filter.of.some(isLand);
  return filter.kind === "type"
    ? filter.type === "Land"
    : filter.kind === "subtype" && LAND_TYPES.includes(filter.subtype);
}

function moves({ from, to, verb, cause }: Pattern<"moves">): Happening[] {
  if (kindsIn(cause).has("cyclingAbility")) return ["cycle"];
  const isFromBattlefield = from?.includes("battlefield");
  return [
    ...[verb && VERBS[verb]].filter((happening) => happening !== undefined),
    // 700.4
    ...when(isFromBattlefield && to?.includes("graveyard"), "dies"),
    ...when(isFromBattlefield && !verb && (!to || to.length > 3), "leaves"),
    ...when(from?.includes("graveyard") && from.length <= 2, "leaves-graveyard"),
    ...when(to?.includes("graveyard") && to.length <= 3, "graveyard"),
    ...when(to?.includes("exile") && to.length <= 3, "exile"),
  ];
}

const inner = ({ of }: { readonly of: Pattern | readonly Pattern[] }): Happening[] => [of].flat().flatMap(happeningsOf);
const entering = ({ object }: { readonly object: Filter }): Happening[] => [
  "enters",
  ...when(isLand(object), "landfall"),
];

// biome-ignore format: short entries share a line
const PATTERNS: { readonly [K in keyof PatternKinds]: Entry<Pattern<K>> } = {
  anyOf: inner, oneOrMore: inner, while: inner, nthThisTurn: inner, state: ["state"],
  stepBegins: ({ steps }) => steps.flatMap((step) => STEPS[step] ?? []), turnBegins: ["turn"],
  enters: entering, putsOntoBattlefield: entering, moves, creates: ["token"], playsLand: ["play-land"],
  casts: ["cast"], activates: ["activate"], copies: ["copy"], targeted: ["targeted"], commitsCrime: ["crime"],
  attacks: ["attacks"], blocks: ["blocks"], becomesBlocked: ["becomes-blocked"], goesUnblocked: ["unblocked"],
  faces: ({ as }) => [...when(as !== "attacker", "blocks"), ...when(as !== "blocker", "becomes-blocked")],
  damage: ({ combat }) => ["damage", ...when(combat, "combat-damage")], excessDamage: ["damage"], fights: ["fight"],
  gainsLife: ["gain-life"], losesLife: ["lose-life"], winsGame: ["win-game"], losesGame: ["lose-game"],
  draws: ["draw"], mills: ["mill"], searches: ["search"], shuffles: ["shuffle"],
  takesAction: ({ action }) => (["scry", "surveil", "explore", "connive", "proliferate", "exert"] as const).filter((term) => term === action),
  countersPut: ["put-counters"], countersRemoved: ["remove-counters"], chapter: ["chapter"],
  counterAction: [],
  tappedForMana: ["mana"], producesMana: ["mana"], spendsMana: ["spend-mana"], expends: ["expend"],
  becomesTapped: ["tapped"], becomesUntapped: ["untapped"], phases: ["phase"],
  becomesAttached: ["attached"], becomesUnattached: ["attached"], gainsControl: ["control"], losesControl: ["control"],
  transforms: ["transform"], turnedFaceUp: ["face-up"], mutates: ["mutate"], exploits: ["exploit"],
  crews: ["crew"], becomesManned: ["crew"], unlocksThisDoor: ["unlock"], fullyUnlocks: ["unlock"],
  flipsCoin: ["flip-coin"], rollsDie: ["roll-dice"], completesDungeon: ["dungeon"], timeOfDayChanges: ["day-night"],
  // Too few cards speak of these for a term.
  heldAttached: [], becomesLevel: [], setsAside: [], upkeepUnpaid: [], gainsReputation: [],
  damagePrevented: [], clashes: [], entersRoom: [], getsMarker: [], tempted: [], takesTitle: [],
};

export function happeningsOf<K extends keyof PatternKinds>(pattern: Pattern<K>): readonly Happening[] {
  const entry: Entry<Pattern<K>> = PATTERNS[pattern.kind];
  return typeof entry === "function" ? entry(pattern) : entry;
}
