/** Why something is allowed or goes ahead, where a rule or a card might be thought to stop it. */

import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { isSummoningSick } from "../../../engine/characteristics/summoning-sickness.ts";
import { controllerOf, hasType } from "../../../engine/characteristics/view.ts";
import { conditionFact } from "../../../engine/characteristics/words/facts.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { contextFor } from "../../../engine/context.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import type { Ability } from "../../../ir/ability.ts";
import { isLoyaltyAbility } from "../../../ir/ability.ts";
import { kindsIn } from "../../../ir/node.ts";
import type { Step } from "../../../ir/terms.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { STEP_NAMES } from "../../../scenario/report/answer.ts";
import { hasKind } from "../../pairs/traits.ts";
import { type Scene, scenesIn, type Trace } from "../../play/trace.ts";
import { nodesIn } from "../../stage/card-facts.ts";
import type { Finding } from "../finding.ts";
import { bearingOf } from "../relevance/bearing.ts";
import { castOf, eventsIn, isWithin, stretchesOf } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

/** The rule by which players get priority in a step of combat. */
const PRIORITY_IN: Partial<Record<Step, RuleNumber>> = {
  "begin-combat": "507.2",
  attackers: "508.2",
  blockers: "509.2",
  "first-strike": "510.3",
  damage: "510.3",
  "end-combat": "511.1",
};

function inCombat(scene: Scene): Ground[] {
  const { step } = scene.game.state.turn;
  const rule = PRIORITY_IN[step];
  const isAction = eventsIn(scene, "cast").length + eventsIn(scene, "activate").length > 0;
  if (!rule || !isAction || scene.cause !== undefined || objectsIn(scene.game, "stack").length > 1) return [];
  const isAfterDamage = rule === "510.3" || rule === "511.1";
  const text = `players get priority in the ${STEP_NAMES[step]}${isAfterDamage ? ", and creatures stay in combat until the phase ends" : ""}`;
  return [
    groundAt(
      scene,
      isAfterDamage ? "deciding" : "usual",
      [],
      text,
      rule,
      ...(isAfterDamage ? (["511.3"] as const) : []),
    ),
  ];
}

/** 302.6: that is worth saying only of one that has just become a creature, or come back. */
function controlledAllTurn({ draft }: Trace, scene: Scene): Ground[] {
  const { game } = scene;
  const hasAction = draft.steps.some(({ cast, activate }) => cast ?? activate);
  const ids = eventsIn(scene, "attack")
    .map(({ attacker }) => attacker)
    .filter(
      (id) => !objectOf(game, id).summoningSick && (!objectOf(game, id).base.types.includes("Creature") || hasAction),
    );
  const [first] = ids;
  if (first === undefined) return [];
  const text = `${nameOf(game, controllerOf(game, first))} has controlled ${namesOf(game, ids)} since the turn began, whether or not as a creature`;
  const isPlain = ids.every((id) => objectOf(game, id).base.types.includes("Creature"));
  return [groundAt(scene, "particular", ids, isPlain ? text.replace(/, whether.*/, "") : text, "302.6", "508.1a")];
}

/** 302.6: a creature that has just come is tapped for a cost, blocks, or has its ability activated. */
function despiteSickness(scene: Scene): Ground[] {
  const game = scene.earlier?.game ?? scene.game;
  const used = [
    ...(scene.cause === undefined ? eventsIn(scene, "tap").map(({ object }) => object) : []),
    ...eventsIn(scene, "block").map(({ blocker }) => blocker),
    ...eventsIn(scene, "activate").map(({ source }) => source),
  ].filter((id) => objectOf(game, id).zone === "battlefield" && isSummoningSick(game, id));
  const text =
    "summoning sickness keeps a creature only from attacking and from paying {T} or {Q} for its own abilities";
  return used.length > 0 ? [{ ...groundAt(scene, "deciding", used, text, "302.6"), isOfBystander: true }] : [];
}

/** 117.3c, 113.7a: a permanent is used up while its own ability waits on the stack. */
function inResponseToItself(scene: Scene): Ground[] {
  const { game, cause } = scene;
  const waiting = game.state.objects.filter(({ presence, stack }) => presence === "present" && stack?.ability);
  return eventsIn(scene, "move").flatMap(({ object, from }) => {
    const isSource = waiting.some(({ stack }) => stack?.frame.source === object);
    const text = `players get priority while the ability of ${nameOf(game, object)} is on the stack, and it resolves even if its source is gone`;
    return from === "battlefield" && cause === undefined && isSource
      ? groundAt(scene, "particular", [object], text, "117.3c", "113.7a", "405.5")
      : [];
  });
}

/** 702.8a: it is cast when a sorcery could not be. */
function byFlash(scene: Scene): Ground[] {
  const { game } = scene;
  const { active, step } = game.state.turn;
  return eventsIn(scene, "cast").flatMap(({ spell, player }) => {
    const isSlow = player === active && /^main/.test(step) && objectsIn(game, "stack").length === 1;
    if (isSlow || scene.cause !== undefined || !hasKeyword(game, spell, "flash")) return [];
    const text = `${nameOf(game, spell)} has flash, so it can be cast whenever an instant could, whichever cost is paid for it`;
    return groundAt(scene, "particular", [spell], text, "702.8a");
  });
}

/** 608.2g: a card that could not be cast at this time by itself is cast as something resolves. */
function duringResolution(scene: Scene): Ground[] {
  const { game, cause } = scene;
  return eventsIn(scene, "cast").flatMap(({ spell }) => {
    if (cause === undefined || hasType(game, spell, "Instant") || hasKeyword(game, spell, "flash")) return [];
    const text = `${nameOf(game, spell)} is cast while ${nameOf(game, cause)} resolves, so the timing of its card type does not apply`;
    const isOffTurn = controllerOf(game, spell) !== game.state.turn.active || !game.state.turn.step.startsWith("main");
    return groundAt(scene, isOffTurn ? "deciding" : "usual", [spell, cause], text, "608.2g", "117.2a");
  });
}

/** 702.21a */
function despiteWard(scene: Scene): Ground[] {
  const { notice, game } = scene;
  if (notice.kind !== "triggered" || notice.triggered.ability.rule !== "702.21a") return [];
  const { source } = notice.triggered.frame;
  const text = `ward does not keep ${nameOf(game, source)} from being targeted: it triggers, and counters the spell or ability unless its cost is paid`;
  return [{ ...groundAt(scene, "deciding", [source], text, "702.21a"), at: undefined, isOfBystander: true }];
}

/** 310.9b */
function ownBattle(scene: Scene): Ground[] {
  const { game } = scene;
  return eventsIn(scene, "attack").flatMap(({ defender, player }) =>
    defender !== null &&
    isObject(defender) &&
    hasType(game, defender, "Battle") &&
    controllerOf(game, defender) === player
      ? groundAt(
          scene,
          "deciding",
          [defender],
          "a battle can be attacked by anyone but its protector's side, and so by its own controller",
          "310.9b",
        )
      : [],
  );
}

/** 601.3, 602.5: its own condition for being cast or activated is met. */
function conditionMet(scene: Scene, before: Scene | undefined): Ground[] {
  const game = before?.game ?? scene.game;
  const casts = eventsIn(scene, "cast").flatMap(({ spell, player }) => {
    const { cast, base } = objectOf(scene.game, spell);
    const isUsed = (ability: Ability): boolean =>
      hasKind(ability, "ownRestriction") ||
      (hasKind(ability, "ownWay") && Object.keys(cast?.paid ?? {}).some((word) => /^(alternative|free)$/.test(word)));
    return base.abilities.flatMap((ability) =>
      ability.kind === "static" && isUsed(ability) && cast?.card !== undefined
        ? { id: cast.card, player, ability, condition: ability.condition, rule: "601.3" as const }
        : [],
    );
  });
  const activations = eventsIn(scene, "activate").map(({ source, player, ability }) => ({
    id: source,
    player,
    ability,
    condition: ability.onlyIf,
    rule: "602.5" as const,
  }));
  return [...casts, ...activations].flatMap(({ id, player, ability, condition, rule }) => {
    const isKnown = game.state.objects.some((each) => each.id === id);
    const ctx = isKnown ? contextFor(game, id, player, ability) : undefined;
    const so = ctx && condition && holds(ctx, condition) ? conditionFact(ctx, condition) : undefined;
    return so
      ? groundAt(
          scene,
          "particular",
          [id],
          `the condition of ${nameOf(game, id)} is met, because ${so.text}`,
          rule,
          ...so.rules,
        )
      : [];
  });
}

/** 101.2: it can be aimed at something to which it will then do nothing. */
function inVain({ trace }: Finding, scene: Scene): Ground[] {
  return eventsIn(scene, "target").flatMap(({ by, target }) => {
    const resolution = stretchesOf(trace).find(({ resolving }) => resolving === by);
    const denial = trace.entries.find(
      ({ rules, about }, at) =>
        resolution && isWithin(resolution, at) && /^(101\.2|702\.12b)$/.test(rules[0] ?? "") && about.includes(target),
    );
    if (!denial) return [];
    const text = `${nameOf(scene.game, target)} is a legal target, even though that part will do nothing to it, and ${nameOf(scene.game, by)} does as much as it can`;
    return groundAt(scene, "deciding", [by, target], text, "115.1", "609.3", ...denial.rules.slice(0, 1));
  });
}

/** 508.1d: a creature that must attack stays home, where attacking has a cost. */
function needNotPay({ trace }: Finding): Ground[] {
  const having = (kind: string): ObjectId[] =>
    [...castOf(trace).named].filter((id) => hasKind(objectOf(trace.final, id).base.abilities, kind));
  const [required, taxing] = [["mustAttack", "mustAttackWithOne", "goaded"].flatMap(having), having("combatCost")];
  const hasAttacked = trace.scenes.some((scene) => eventsIn(scene, "attack").length > 0);
  const text = "A player never has to pay a cost in order to obey a requirement to attack.";
  return required.length > 0 && taxing.length > 0 && !hasAttacked
    ? [{ text, rules: ["508.1d"], about: [...required, ...taxing], force: "deciding", isOfBystander: true }]
    : [];
}

/** 605.5a: an ability that adds mana is on the stack. */
function noManaAbility(scene: Scene): Ground[] {
  const { game } = scene;
  const stacked = [
    ...eventsIn(scene, "activate").map(({ object }) => object),
    ...eventsIn(scene, "triggerStacked").map(({ object }) => object),
  ];
  return stacked.flatMap((id) => {
    const stack = id === null ? null : objectOf(game, id).stack;
    if (id === null || !stack?.ability || !kindsIn(stack.parts).has("addMana")) return [];
    const { ability, parts } = stack;
    const isLoyalty = isLoyaltyAbility(ability);
    const hasTarget = parts.some(({ instructions }) => instructions.targets.length > 0);
    const why = hasTarget
      ? "has a target"
      : isLoyalty
        ? "is a loyalty ability"
        : ability.kind === "triggered"
          ? "does not trigger on mana being made"
          : undefined;
    const text = `${nameOf(game, id)} ${why}, so it is not a mana ability, and uses the stack`;
    return why
      ? {
          ...groundAt(scene, "deciding", [id], text, ability.kind === "triggered" ? "605.1b" : "605.1a", "605.5a"),
          at: undefined,
        }
      : [];
  });
}

type OtherDeed = readonly [is: string, isNot: string, patterns: readonly string[], rule: RuleNumber];

/** What an event is, where that is easily taken for a deed that cards forbid or wait for. */
function otherDeed(event: GameEvent): OtherDeed | undefined {
  const casting = ["casts"];
  if (event.kind === "playLand") return ["playing a land", "casting a spell", casting, "305.1"];
  if (event.kind === "activate") return ["activating an ability", "casting a spell", casting, "602.2"];
  if (event.kind === "setAside" && event.isSpecialAction)
    return ["that special action", "casting a spell or activating an ability", ["casts", "activates"], "116.2"];
  if (event.kind === "turnFaceUp")
    return [
      "turning a permanent face up",
      "casting a spell or activating an ability",
      ["casts", "activates"],
      "116.2b",
    ];
  return undefined;
}

function notThatDeed({ trace }: Finding, scene: Scene): Ground[] {
  const { notice } = scene;
  return (notice.kind === "events" && scene.cause === undefined ? notice.moment.events : []).flatMap((event) => {
    const [is, isNot, patterns = [], rule] = otherDeed(event) ?? [];
    const isBan = (node: object): node is { kind: "cant"; event: unknown } =>
      "event" in node && "kind" in node && node.kind === "cant";
    const [card] = [...castOf(trace).named].filter(
      (id) =>
        nodesIn(objectOf(scene.game, id).base.abilities, isBan).some(({ event: banned }) =>
          hasKind(banned, ...patterns),
        ) && !hasKeyword(scene.game, id, "split second"),
    );
    if (card === undefined || !rule) return [];
    const text = `${is} is not ${isNot}, so ${nameOf(scene.game, card)} does not forbid it`;
    return { ...groundAt(scene, "deciding", [card], text, rule), at: undefined, isOfBystander: true };
  });
}

export function permissionGrounds(finding: Finding): Ground[] {
  const { trace, scenes } = finding;
  if (!bearingOf(finding).isPermitted)
    return trace.scenes.some(({ game }) => game.state.turn.step === "attackers") ? needNotPay(finding) : [];
  const attempt = scenesIn(trace, trace.draft.episode);
  return [
    ...scenes.flatMap((scene) => [
      ...controlledAllTurn(trace, scene),
      ...ownBattle(scene),
      ...byFlash(scene),
      ...duringResolution(scene),
      ...inResponseToItself(scene),
      ...conditionMet(scene, attempt[0]),
    ]),
    ...attempt.flatMap((scene) => [
      ...inCombat(scene),
      ...despiteSickness(scene),
      ...despiteWard(scene),
      ...inVain(finding, scene),
    ]),
    ...trace.scenes.flatMap((scene) => [...noManaAbility(scene), ...notThatDeed(finding, scene)]),
    ...needNotPay(finding),
  ];
}
