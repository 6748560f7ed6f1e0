import type { Condition } from "../../ir/condition.ts";
import type { Duration } from "../../ir/duration.ts";
import type { About } from "../about.ts";
import { first, has } from "../described.ts";
import type { Site, Step } from "../site.ts";
import { wordingOf } from "../site.ts";

export function lasting({ duration }: { readonly duration: Duration }, at: Site): void {
  const { lasts } = duration;
  if (!at.hasOwnWords(duration)) return;
  if (lasts === "this turn") at.quote(["611.2a", "514.2"], [duration]);
  else if (lasts === "this combat") at.quote(["611.2a", "500.5a"], [duration]);
  else if (lasts !== "indefinitely") at.cite(lasts === "while" ? "611.2b" : "611.2a", duration);
}

/** Targets and the number of modes are settled before anything resolves (601.2b, 601.2c). */
const isAnnounced = ({ node, key }: Step): boolean => key === "targets" || ("modes" in node && key !== "modes");

/** It is followed as a spell or ability resolves, and is no cost, condition or lasting effect. */
export const resolves = (at: Site): boolean =>
  at.inField("body") && at.abilityKind !== "static" && !at.steps.some(isAnnounced);

/** 608.2c: an "if" inside an effect. With "instead", it is a self-replacement effect (614.15). */
export function conditional(condition: Condition, instead: object | undefined, at: Site): void {
  if (!resolves(at) || !at.hasOwnWords(condition)) return;
  at.cite("608.2c", condition);
  if (instead) at.cite("614.15", instead);
}

/** "If you do" and "if they don't", but not "if you searched this way". */
function asksWhetherPaid(condition: Condition): boolean {
  const did = first(condition, "did");
  const pronoun = did && wordingOf(did).pronoun;
  return pronoun?.wants === "outcome" && !pronoun.done && !pronoun.like;
}

export const about = {
  kinds: {
    continuous: {
      page(node, at) {
        lasting(node, at);
        if (node.duration.lasts === "indefinitely" && has(node.effects, "modify") && !at.isImplied) {
          at.cite("611.2a");
        }
      },
      does: [],
    },
    if: {
      page(node, at) {
        const { condition, ifSo } = node;
        if (ifSo.kind === "reflexive") return;
        if (asksWhetherPaid(condition) && resolves(at)) at.cite("118.12", condition);
        else conditional(condition, wordingOf(node).instead && ifSo, at);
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
        if (has(effect, "choose", "may")) at.cite("101.4", players);
        if (effect.kind === "sequence" && resolves(at)) at.cite("608.2e", players);
        if (has(effect, "draw")) at.cite("121.2c", players);
      },
      does: [],
    },
    select: {
      page({ of }, at) {
        if (resolves(at) && has(of, "choose")) at.cite("608.2d");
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
      page: (node, at) => at.cite("603.12", first(at.holder, "did") ?? node),
      does: [],
    },
  },
  withoutFacts: ["sequence", "simultaneously", "remember", "define", "forEach", "repeat", "either"],
} satisfies About;
