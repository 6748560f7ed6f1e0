import { hasX } from "../../engine/costs/total.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import type { ActivatedAbility, TriggeredAbility } from "../../ir/ability.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Modal, TargetSlot } from "../../ir/instructions.ts";
import { nodesOfKind } from "../../ir/node.ts";
import type { Branch } from "../../oracle/tree.ts";
import type { About } from "../about.ts";
import { first, has, isAnyTarget, isInstructions, isModal, signsOf } from "../described.ts";
import type { Site } from "../site.ts";

function activationCost({ cost }: ActivatedAbility, at: Site): void {
  const loyalty = cost.find((part) => part.kind === "loyalty");
  if (!loyalty) {
    if (!at.quote("602.1", cost) && at.isImplied) at.whole("602.1");
  } else at.quote(signsOf(loyalty.change).includes(-1) ? ["606.3", "606.4", "606.6"] : ["606.3", "606.4"], [loyalty]);
  if (hasX(cost)) at.quote(["107.3a", "107.3k"], cost);
  const symbol = first(cost, "tapSymbol", "untapSymbol");
  if (symbol && at.isOwn && at.face.isCreature) at.quote("302.6", [symbol]);
}

function activationLimits({ timing, limit, onlyIf, activators }: ActivatedAbility, at: Site): void {
  if (timing) at.citeLastSentence(timing === "sorcery" ? "602.5d" : "602.5e");
  if (limit) at.cite("602.5b", limit);
  if (onlyIf) at.cite("602.1b", onlyIf);
  if (activators) at.cite("602.1b", activators);
}

/** 113.6m: it moves its own card out of the graveyard, and so works only there. */
function leavesGraveyard({ zones }: ActivatedAbility | TriggeredAbility, tree: object, at: Site): void {
  const move = nodesOfKind<Effect<"move">>(tree, "move").find(
    ({ objects }) => objects.kind === "self" || (objects.kind === "bind" && objects.of.kind === "self"),
  );
  if (move && zones?.includes("graveyard") && !zones.includes("battlefield")) at.cite("113.6m", move);
}

function activated(ability: ActivatedAbility, at: Site): void {
  const { cost, body } = ability;
  activationCost(ability, at);
  // The limits of a Class's level or a keyword's ability are in its own rule.
  if (!ability.rule) activationLimits(ability, at);
  if (isManaAbility(ability)) {
    at.cite(["605.1a", "605.3b"], first(body, "addMana"));
    const tap = first(cost, "tapSymbol");
    if (tap) at.quote("106.12", [tap]);
  }
  leavesGraveyard(ability, [cost, body], at);
}

function triggered(ability: TriggeredAbility, at: Site): void {
  const { event, interveningIf, body, rule } = ability;
  if (rule === "702.169a") at.whole(rule);
  if (
    at.path.at(-2)?.node.kind !== "delayed" &&
    !at.cite("603.1", event.kind === "while" ? event.of : event) &&
    at.isOwn
  )
    at.whole("603.1");
  if (interveningIf) at.citeEvenIfImplied(["603.4", "608.2a"], interveningIf);
  if (isManaAbility(ability)) at.cite(["605.1b", "605.4a"], first(body, "addMana"));
  if (!has(event, "moves")) leavesGraveyard(ability, body, at);
}

const TARGETING = {
  spell: "115.1a",
  activated: "115.1c",
  triggered: "115.1d",
  static: "115.1",
  keyword: "115.1",
} as const;

function target(slot: TargetSlot, isOneOfSeveral: boolean, at: Site): void {
  const { filter, min, max, onlyIf, divide, chooser } = slot;
  const { abilityKind } = at;
  if (!at.cite([TARGETING[abilityKind], "608.2b"], slot) && at.isImplied && at.isOwn) at.whole(["115.1e", "608.2b"]);
  if (isAnyTarget(filter)) at.quote("115.4", [slot]);
  if (min === 0) at.cite("115.6", slot);
  if (isOneOfSeveral || max !== 1) at.cite("115.3", slot);
  if (onlyIf) at.cite("601.2c", slot);
  if (divide !== undefined) at.cite("601.2d", slot);
  if (chooser && abilityKind !== "triggered") at.cite(abilityKind === "spell" ? "601.7" : "602.3", slot);
}

function modes({ modes: all, mayRepeat }: Modal, at: Site): void {
  if (at.passage.lines().length < 2) return;
  at.whole(["700.2", at.abilityKind === "triggered" ? "700.2b" : "700.2a"]);
  if (all.some((mode) => mode.targets.length > 0)) at.whole("700.2c");
  if (mayRepeat) at.whole("700.2d");
  for (const { cost } of all) if (cost) at.cite("700.2h", cost[0]);
}

/** The bodies of abilities, which have no kind. */
function citeInstructions(node: Branch, at: Site): void {
  if (isInstructions(node)) for (const slot of node.targets) target(slot, node.targets.length > 1, at);
  else if (isModal(node)) modes(node, at);
}

export const about = {
  kinds: {
    keyword: {
      page(node, at) {
        if (!("abilities" in node)) return;
        const rules = at.face.keywordRules(node.keyword, node);
        const granting = at.path.at(-2)?.node;
        if (!at.isImplied) at.whole(rules);
        // One that is worked out, as "protection from each of its colors" is, has no words of its own.
        else if (!at.quote(rules) && granting?.kind === "gainAbilities") at.cite(rules, granting);
      },
    },
    activated: { page: activated },
    triggered: { page: triggered },
    static: {
      page({ defining, effects, rule }, at) {
        if (defining) at.whole("604.3");
        if (at.isImplied) return;
        if (rule) at.whole(rule);
        else at.whole(effects.some(({ kind }) => kind === "modify") && !defining ? ["604.1", "611.3a"] : "604.1");
      },
    },
  },
  withoutFacts: ["spell"],
  records: citeInstructions,
  labels: [
    [/^(?:[+-](?:\d+|X)|0)(?=: )/, ["606.3", "606.4"]],
    [/\bchoose (?:one|two|one or both|one or more)(?= —$)/i, "700.2"],
  ],
} satisfies About;
