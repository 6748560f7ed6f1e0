import { isKind } from "../../../ir/node.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { contains } from "../../../oracle/tree.ts";
import { has, isSelf } from "../described.ts";
import type { Site, Step, Table } from "../site.ts";

const DID = /\bif (?:you|they|s?he|(?:that|the|a|any) player|no one|an opponent) (?:do|does|don't|doesn't|can't)(?=,)/i;
const IF = /\bif\b(?! able| (?:you|they) (?:do|don't),)/i;
const LATER_IF = /(?<=\bif\b.*)\bif\b(?! able| (?:you|they) (?:do|don't),)/is;

/** Targets and the number of modes are settled before anything resolves (601.2b, 601.2c). */
const isAnnounced = ({ node, key }: Step): boolean => key === "targets" || ("modes" in node && key !== "modes");

/** It is followed as a spell or ability resolves, and is no cost, condition or lasting effect. */
const resolves = (at: Site): boolean => at.inField("body") && at.sort !== "static" && !at.steps.some(isAnnounced);

/** 608.2c, and not the intervening "if" of the same ability. */
function conditional(at: Site, hasOtherwise: boolean): void {
  if (!resolves(at)) return;
  const intervenes = at.ability.kind === "triggered" && at.ability.interveningIf && at.passage.text === at.ability.text;
  at.clause("608.2c", intervenes ? LATER_IF : IF);
  if (hasOtherwise && !has(at.ability, "replace") && !at.says(/\bexcess damage is\b/i))
    at.clause("614.15", /\binstead\b/i);
}

/** A number that is read off the game as the effect is applied. */
function information(_: unknown, at: Site): void {
  const isRule = at.inNode("continuous") && !at.inNode("modify");
  if (resolves(at) && !isRule && !at.inField("condition", "filter")) {
    at.clause("608.2h", /\b(?:equal to|for each|where X is)\b/i);
  }
}

const entersItself = (tree: unknown): boolean =>
  contains(tree, (node) => isKind<Pattern<"enters">>(node, "enters") && isSelf(node.object));

function announcedX(_: unknown, at: Site): void {
  const { ability, path } = at;
  if (path.some(({ node }) => contains(node, ({ choosesX }) => choosesX === true))) return;
  const X = /\bX\b/;
  const replaced = at.steps.find(({ node }) => node.kind === "replace")?.node.event;
  if (at.isOwn && entersItself(ability.kind === "triggered" ? ability.event : replaced)) {
    if (!at.clause("107.3m", X) && at.isImplied) at.whole("107.3m");
  } else if (path[0]?.node.kind === "spell" && path.some(({ node }) => node.kind === "delayed")) at.clause("107.3n", X);
}

/** How instructions are put together, and the numbers in them. */
export const FLOW: Table = {
  sequence(_, at) {
    if (resolves(at)) at.clause("608.2c", /\bthen\b/i);
  },
  if({ condition, otherwise }, at) {
    if (has(condition, "did") && resolves(at) && at.clause("118.12", DID)) return;
    conditional(at, otherwise !== undefined);
  },
  depending(_, at) {
    if (!at.inNode("continuous")) conditional(at, true);
  },
  unless: ["118.12a", /\bunless\b/i],
  may(_, at) {
    if (at.sort === "triggered" && resolves(at)) at.clause("603.5", /\bmay\b/);
  },
  by({ players, effect }, at) {
    if (players.kind !== "each") return;
    const each = /\beach (?:other )?(?:player|opponent)\b/i;
    if (has(effect, "choose", "may")) at.clause("101.4", each);
    if (effect.kind === "sequence" && resolves(at)) at.clause("608.2e", each);
    if (has(effect, "draw")) at.clause("121.2c", /\beach (?:other )?(?:player|opponent)\b[^.]*\bdraws?\b/i);
  },
  select({ of }, at) {
    if (resolves(at) && has(of, "choose")) at.clause("608.2d", /\bchooses?\b(?! (?:target|new)\b|[^.]* —)/i);
  },
  pay({ choosesX }, at) {
    if (choosesX) at.clause("107.3f", /\bX\b/);
  },
  delayed({ ability, once }, at) {
    const { event } = ability;
    const cue =
      event.kind === "stepBegins"
        ? /\bat (?:the beginning of (?:[\w']+ ){0,3}?(?:next|that turn's|each)|end of combat|(?:the|this turn's) (?:next )?end of)|\bat the beginning of [^.,]*this turn/i
        : /(?<!^)\b(?:when|whenever)\b|^when(?:ever)?\b[^,]*this turn/i;
    if (!at.clause(["603.7", "603.7a"], cue)) return;
    if (once && event.kind !== "stepBegins") at.clause("603.7b", cue);
    if (has(ability.body, "sacrifice", "destroy", "move") && has(ability.body, "recall", "target", "self")) {
      at.clause("603.7c", cue);
    }
    if (event.kind === "stepBegins" && event.steps.includes("end")) at.clause("513.2", /\bnext end step\b/);
  },
  reflexive: ["603.12", /\bwhen (?:you|they|s?he|that player) (?:do|does|don't)\b|\bwhen\b[^.]*\bthis way\b/i],
  x: announcedX,
  count: information,
  measured: information,
  occurred(_, at) {
    if (resolves(at)) at.clause("608.2i", /(?<!(?:attack|block|blocked|dealt|cast|play|card)) (?:this|last) turn\b/);
    at.clause("700.11", /\bdescended\b/);
  },
  quotient: ["107.1a", /\bround(?:ed)? (?:up|down)\b/i],
  choose({ max }, at) {
    if (max === "any") at.clause("107.1c", /\bany number of\b/i);
  },
};
