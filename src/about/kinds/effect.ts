import type { Duration } from "../../ir/duration.ts";
import type { About } from "../about.ts";
import { ifWorded } from "../about.ts";
import { has } from "../described.ts";
import type { Site, Step } from "../site.ts";

export function lasting({ duration }: { readonly duration: Duration }, at: Site): void {
  const { lasts } = duration;
  if (lasts === "this turn")
    at.words(["611.2a", "514.2"], /\buntil end of turn\b|\bthis turn\b(?!.*\buntil end of turn\b)/i);
  else if (lasts === "this combat") at.words(["611.2a", "500.5a"], /\buntil end of combat\b/i);
  else if (lasts === "while") at.clause("611.2b", /\bfor as long as\b/i);
  else if (lasts !== "indefinitely") at.clause("611.2a", /\b(?:until|during)\b/i);
}

const DID = /\bif (?:you|they|s?he|(?:that|the|a|any) player|no one|an opponent) (?:do|does|don't|doesn't|can't)(?=,)/i;
const IF = /\bif\b(?! able| (?:you|they) (?:do|don't),)/i;
const LATER_IF = /(?<=\bif\b.*)\bif\b(?! able| (?:you|they) (?:do|don't),)/is;

/** Targets and the number of modes are settled before anything resolves (601.2b, 601.2c). */
const isAnnounced = ({ node, key }: Step): boolean => key === "targets" || ("modes" in node && key !== "modes");

/** It is followed as a spell or ability resolves, and is no cost, condition or lasting effect. */
export const resolves = (at: Site): boolean =>
  at.inField("body") && at.abilityKind !== "static" && !at.steps.some(isAnnounced);

/** 608.2c, and not the intervening "if" of the same ability. */
export function conditional(at: Site, hasOtherwise: boolean): void {
  if (!resolves(at)) return;
  const intervenes = at.ability.kind === "triggered" && at.ability.interveningIf && at.passage.text === at.ability.text;
  at.clause("608.2c", intervenes ? LATER_IF : IF);
  if (hasOtherwise && !has(at.ability, "replace") && !at.says(/\bexcess damage is\b/i))
    at.clause("614.15", /\binstead\b/i);
}

export const about = {
  kinds: {
    continuous: {
      page(node, at) {
        lasting(node, at);
        if (node.duration.lasts === "indefinitely" && has(node.effects, "modify") && !at.isImplied) {
          at.clause("611.2a", /\b(?:becomes?|gains?|loses?|gets?)\b(?! \d+ life)/i);
        }
      },
      does: [],
    },
    sequence: {
      page(_, at) {
        if (resolves(at)) at.clause("608.2c", /\bthen\b/i);
      },
      does: [],
    },
    if: {
      page({ condition, otherwise }, at) {
        if (has(condition, "did") && resolves(at) && at.clause("118.12", DID)) return;
        conditional(at, otherwise !== undefined);
      },
      does: [],
    },
    unless: { page: "118.12a", does: [] },
    may: {
      page(_, at) {
        if (at.abilityKind === "triggered" && resolves(at)) at.cite("603.5");
      },
      does: [],
    },
    by: {
      page({ players, effect }, at) {
        if (players.kind !== "each") return;
        const each = /\beach (?:other )?(?:player|opponent)\b/i;
        if (has(effect, "choose", "may")) at.clause("101.4", each);
        if (effect.kind === "sequence" && resolves(at)) at.clause("608.2e", each);
        if (has(effect, "draw")) at.clause("121.2c", /\beach (?:other )?(?:player|opponent)\b[^.]*\bdraws?\b/i);
      },
      does: [],
    },
    select: {
      page({ of }, at) {
        if (resolves(at) && has(of, "choose")) at.clause("608.2d", /\bchooses?\b(?! (?:target|new)\b|[^.]* —)/i);
      },
      does: [],
    },
    pay: {
      page({ choosesX }, at) {
        if (choosesX) at.cite("107.3f");
      },
      does: [],
    },
    delayed: {
      page({ ability, once }, at) {
        const { event } = ability;
        if (!at.cite(["603.7", "603.7a"], event)) return;
        if (once && !has(event, "stepBegins")) at.cite("603.7b", event);
        if (has(ability.body, "sacrifice", "destroy", "move") && has(ability.body, "recall", "target", "self")) {
          at.cite("603.7c", event);
        }
        if (event.kind === "stepBegins" && event.steps.includes("end")) at.cite("513.2", event);
      },
      does: [],
    },
    reflexive: {
      page: ifWorded("603.12", /\bwhen (?:you|they|s?he|that player) (?:do|does|don't)\b|\bwhen\b[^.]*\bthis way\b/i),
      does: [],
    },
  },
  withoutFacts: ["simultaneously", "remember", "define", "forEach", "repeat", "either"],
} satisfies About;
