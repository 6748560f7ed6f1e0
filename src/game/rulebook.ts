import { scheduleOf } from "../engine/events/schedule.ts";
import * as procedures from "../engine/procedures.ts";
import type { Handlers, Hooks, Mechanic, Rulebook } from "../engine/rulebook.ts";
import { abilitiesFrom, replaceWord } from "./inherent-text.ts";
import * as mechanics from "./mechanics.ts";

type Listed = (typeof mechanics)[keyof typeof mechanics];
type KindsOf<M, T> = M extends unknown ? (T extends keyof M ? keyof M[T] : never) : never;
type Unhandled = { [T in keyof Handlers]: Exclude<keyof Handlers[T], KindsOf<Listed, T>> }[keyof Handlers];

/** This does not compile while a kind of node has no behaviour, and the error names the kind. */
export type KindsWithoutBehaviour<None extends never = Unhandled> = None;

const listed: readonly Mechanic[] = Object.values(mechanics);

function table<T extends keyof Handlers>(name: T): Handlers[T] {
  const kinds = listed.flatMap((mechanic) => Object.keys(mechanic[name] ?? {}));
  const twice = kinds.find((kind, at) => kinds.indexOf(kind) !== at);
  if (twice) throw new Error(`Two mechanics give behaviour to "${twice}" among the ${name}.`);
  return Object.assign({}, ...listed.map((mechanic) => mechanic[name]));
}

function hooks<H extends keyof Hooks>(name: H): Hooks[H][] {
  return listed.flatMap((mechanic): Hooks[H][] => {
    const hook: Hooks[H] | undefined = mechanic.hooks?.[name];
    return hook ? [hook] : [];
  });
}

const rules: Omit<Rulebook, "schedule"> = {
  abilitiesFrom,
  replaceWord,
  procedures: { ...procedures },
  selectors: table("selectors"),
  filters: table("filters"),
  measures: table("measures"),
  amounts: table("amounts"),
  conditions: table("conditions"),
  effects: table("effects"),
  events: table("events"),
  patterns: table("patterns"),
  modifications: table("modifications"),
  replacements: table("replacements"),
  statics: table("statics"),
  costs: table("costs"),
  actions: table("actions"),
  hooks: {
    omitsStep: hooks("omitsStep"),
    aboutToEnter: hooks("aboutToEnter"),
    countersThatFit: hooks("countersThatFit"),
    stepOpens: hooks("stepOpens"),
    stepBegins: hooks("stepBegins"),
    stepEnds: hooks("stepEnds"),
    stateBasedActions: hooks("stateBasedActions"),
    afterChanges: hooks("afterChanges"),
    intrinsicAbilities: hooks("intrinsicAbilities"),
    counterAbilities: hooks("counterAbilities"),
    inherentReplacements: hooks("inherentReplacements"),
    damageAsCounters: hooks("damageAsCounters"),
    extraDamageCounters: hooks("extraDamageCounters"),
    lifeFromDamage: hooks("lifeFromDamage"),
    cantBeDestroyed: hooks("cantBeDestroyed"),
    attachesAsCreature: hooks("attachesAsCreature"),
    triggeringEvents: hooks("triggeringEvents"),
    timesTriggered: hooks("timesTriggered"),
    interceptsTrigger: hooks("interceptsTrigger"),
    couldMulligan: hooks("couldMulligan"),
    untapsInUntapStep: hooks("untapsInUntapStep"),
    maximumHandSize: hooks("maximumHandSize"),

    ignoresLegendRule: hooks("ignoresLegendRule"),
    unpayable: hooks("unpayable"),
    resolvesWithoutTargets: hooks("resolvesWithoutTargets"),
    abilityTriggered: hooks("abilityTriggered"),
    abilityResolved: hooks("abilityResolved"),
    spellResolves: hooks("spellResolves"),
    permissions: hooks("permissions"),
    costChanges: hooks("costChanges"),
    measuresOfManaSpent: hooks("measuresOfManaSpent"),
    spellProposed: hooks("spellProposed"),
    abilityProposed: hooks("abilityProposed"),
    spellInstructions: hooks("spellInstructions"),
    onIllegalHost: hooks("onIllegalHost"),
    withholdsFace: hooks("withholdsFace"),
    spellBody: hooks("spellBody"),
    beforePayingMana: hooks("beforePayingMana"),
    keywordStopsAttack: hooks("keywordStopsAttack"),
    attackRequirements: hooks("attackRequirements"),
    attackersChosen: hooks("attackersChosen"),
    tapsToAttack: hooks("tapsToAttack"),
    keywordStopsBlock: hooks("keywordStopsBlock"),
    ignoresEvasion: hooks("ignoresEvasion"),
    minimumBlockers: hooks("minimumBlockers"),
    blockedTogether: hooks("blockedTogether"),
    assignsDamageAmong: hooks("assignsDamageAmong"),
  },
};

export const RULEBOOK: Rulebook = { ...rules, schedule: scheduleOf(rules) };
