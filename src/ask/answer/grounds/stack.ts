/** What is on the stack: its order, who controls it, and what it needs in order to resolve. */

import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { everythingThatFits } from "../../../engine/characteristics/evaluate/fits.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { conditionFact } from "../../../engine/characteristics/words/facts.ts";
import { listed, nameOf } from "../../../engine/characteristics/words/names.ts";
import { contextOf } from "../../../engine/context.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import { kindsIn } from "../../../ir/node.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { isHarmful } from "../../pairs/traits.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { eventsIn, originsOf, stretchesOf } from "../stretches.ts";
import { UNSETTLED } from "./descriptions.ts";
import { type Ground, groundAt } from "./ground.ts";
import { triggerGrounds } from "./triggers.ts";

/** The one does something to the other, or to a card that the other has to do with. */
function doesOrderMatter(trace: Trace, top: ObjectId, under: ObjectId): boolean {
  const concerned = (id: ObjectId): Set<ObjectId> => {
    const { from = 0, to = 0 } = stretchesOf(trace).find(({ resolving }) => resolving === id) ?? {};
    const targets = objectOf(trace.final, id).stack?.parts.flatMap((part) => part.targets.flat()) ?? [];
    return originsOf(trace, [
      ...targets,
      ...trace.entries.slice(from + 1, to).flatMap(({ about, rules }) => (rules[0]?.startsWith("608.2") ? [] : about)),
    ]);
  };
  const first = concerned(top);
  const later = concerned(under);
  const isRemoval = trace.scenes.some(
    (scene) => scene.cause === top && eventsIn(scene, "move").some(({ object }) => object === under),
  );
  const isMade = trace.scenes.some(({ notice }) => notice.kind === "resolving" && notice.object === under);
  return !isRemoval && ([...first].some((id) => later.has(id)) || (!isMade && first.size > 0));
}

/** Nothing else has resolved since it was put on the stack. */
function isSoonAfter({ scenes }: Trace, resolution: Scene, id: ObjectId): boolean {
  return !scenes
    .slice(0, scenes.indexOf(resolution))
    .some(({ notice, game }) => notice.kind === "resolving" && objectsIn(game, "stack").includes(id));
}

/** 607.2a: the ability that would bring an exiled card back has resolved before the one that exiles it. */
function outOfOrder({ scenes }: Trace, scene: Scene): Ground[] {
  const { notice, game } = scene;
  const stack = notice.kind === "resolving" ? objectOf(game, notice.object).stack : null;
  const origin = stack && objectOf(game, stack.frame.source).origin;
  const exiles = scenes.some(
    (each) => each.cause === scene.cause && eventsIn(each, "move").some(({ to }) => to === "exile"),
  );
  const isReturning = ({ notice: other, game: then }: Scene): boolean => {
    const earlier = other.kind === "resolving" ? objectOf(then, other.object).stack : null;
    return (
      !!earlier?.ability &&
      objectOf(then, earlier.frame.source).origin === origin &&
      hasKind(earlier.ability, "exiledWith") &&
      objectsIn(then, "stack").some((id) => id === scene.cause)
    );
  };
  if (!stack?.ability || !exiles || !scenes.slice(0, scenes.indexOf(scene)).some(isReturning)) return [];
  const text = `the other ability of ${nameOf(game, stack.frame.source)} resolves first, when there is no exiled card to return, so this exile is for good`;
  return [
    groundAt(
      scene,
      "deciding",
      [stack.frame.source, ...stack.parts.flatMap(({ targets }) => targets.flat())],
      text,
      "603.3",
      "607.2a",
      "405.5",
    ),
  ];
}

/** 603.3d: a triggered ability that is not optional has only its controller's own permanent to harm. */
function forcedTarget(scene: Scene): Ground[] {
  const { game } = scene;
  return eventsIn(scene, "triggerStacked").flatMap(({ object, player }) => {
    const { ability, parts = [], frame } = objectOf(game, object).stack ?? {};
    const [slot] = parts.flatMap(({ instructions }) => instructions.targets);
    if (
      !frame ||
      !slot ||
      ability?.kind !== "triggered" ||
      kindsIn(ability.body).has("may") ||
      !isHarmful(ability.body) ||
      UNSETTLED.some((kind) => kindsIn(slot.filter).has(kind))
    )
      return [];
    const all = everythingThatFits(contextOf(game, frame, true), slot.filter);
    const [target] = parts.flatMap(({ targets }) => targets.flat());
    if (
      target === undefined ||
      !isObject(target) ||
      all.some((id) => !isObject(id) || controllerOf(game, id) !== player)
    )
      return [];
    const text = `the ability of ${nameOf(game, frame.source)} is not optional and needs a legal target if there is one, even its controller's own ${nameOf(game, target)}`;
    return groundAt(scene, "particular", [frame.source, target], text, "603.3d", "601.2c");
  });
}

/** 113.7a, 405.5: how it stands with its source, and with what is under it. */
function resolving(trace: Trace, scene: Scene): Ground[] {
  const { notice, game } = scene;
  if (notice.kind !== "resolving") return [];
  const id = notice.object;
  const { stack } = objectOf(game, id);
  const source = stack?.frame.source ?? id;
  const name = nameOf(game, id);
  const grounds: Ground[] = [];
  const under = objectsIn(game, "stack")
    .filter((each) => nameOf(game, each) !== name)
    .at(-1);
  if (under !== undefined) {
    const text = `${name} goes on the stack above ${nameOf(game, under)}, and so resolves first`;
    const isTriggered = stack?.ability?.kind === "triggered";
    grounds.push(
      groundAt(
        scene,
        doesOrderMatter(trace, id, under) ? "usual" : "story",
        [id, under],
        text,
        "405.5",
        isTriggered ? "603.3" : "608.1",
      ),
    );
  }
  if (!stack?.ability) return grounds;
  if (game.state.turn.step === "cleanup") {
    const text = `${name} triggers in the cleanup step, so players get priority, and another cleanup step follows`;
    if (stack.ability.kind === "triggered") grounds.push(groundAt(scene, "deciding", [source], text, "514.3a"));
  }
  const holders = [stack.frame.controller, controllerOf(game, source)];
  if (objectsIn(game, "battlefield").includes(source) && holders[0] !== holders[1]) {
    const [ofAbility, ofSource] = holders.map((each) => nameOf(game, each));
    const text = listed(
      [`${ofSource} controls ${nameOf(game, source)}`, `${ofAbility} still controls its ability`],
      "but",
    );
    grounds.push(groundAt(scene, "deciding", [source], text, "113.8", "113.7a"));
  }
  if (stack.ability.kind === "triggered" && stack.ability.interveningIf) {
    const so = conditionFact(contextOf(game, stack.frame, true), stack.ability.interveningIf);
    const text = `the intervening “if” of ${name} is true both as it triggers and as it resolves${so ? `, because ${so.text}` : ""}`;
    grounds.push(
      groundAt(
        scene,
        stack.ability.rule ? "story" : isSoonAfter(trace, scene, id) ? "usual" : "deciding",
        [source],
        text,
        "603.4",
        ...(so?.rules ?? []),
      ),
    );
  }
  return grounds;
}

/** 117.4: a player acts while something waits on the stack. */
function responding(scene: Scene): Ground[] {
  const { game } = scene;
  const [waiting] = objectsIn(game, "stack").slice(0, -1).slice(-1);
  return eventsIn(scene, "cast").flatMap(({ spell }) => {
    if (waiting === undefined || scene.cause !== undefined) return [];
    const text = `${nameOf(game, waiting)} resolves only once all players have passed in succession, so ${nameOf(game, controllerOf(game, spell))} gets priority before it does`;
    // To respond to an opponent is what everyone expects.
    const isOwn = controllerOf(game, waiting) === controllerOf(game, spell);
    return [groundAt(scene, isOwn ? "usual" : "story", [waiting], text, "117.4", "117.3c")];
  });
}

/** 702.61b: something is done or triggers while a spell with split second is on the stack. */
function despiteSplitSecond(scene: Scene): Ground[] {
  const { notice, game } = scene;
  const acts =
    notice.kind === "triggered"
      ? [notice.triggered.frame.source]
      : [
          ...eventsIn(scene, "activate").map(({ source }) => source),
          ...eventsIn(scene, "turnFaceUp").map(({ object }) => object),
        ];
  const spell =
    acts.length > 0 ? objectsIn(game, "stack").find((id) => hasKeyword(game, id, "split second")) : undefined;
  if (spell === undefined || scene.cause === spell) return [];
  const text = "split second does not stop mana abilities, special actions or triggered abilities";
  return [groundAt(scene, "deciding", [spell, ...acts], text, "702.61b")];
}

/** 608.2n: a target is changed to the very spell that changes it. */
function aimedAtResolving(scene: Scene): Ground[] {
  const { game, cause } = scene;
  if (cause === undefined || !eventsIn(scene, "target").some(({ target }) => target === cause)) return [];
  const text = `${nameOf(game, cause)} is still on the stack while it resolves, so it is a legal new target`;
  return [groundAt(scene, "deciding", [cause], text, "608.2n", "115.7")];
}

/** 405.5: the game ends with something left on the stack. */
function neverResolved({ final, scenes }: Trace): Ground[] {
  const { notice, game } = scenes.findLast((each) => each.notice.kind === "resolving") ?? {};
  if (!final.state.over || !game || notice?.kind !== "resolving") return [];
  const waiting = objectsIn(game, "stack").filter((id) => id !== notice.object);
  const { active } = game.state.turn;
  const triggerOf = (id: ObjectId): PlayerId | undefined => {
    const { ability, frame } = objectOf(game, id).stack ?? {};
    return ability?.kind === "triggered" ? frame?.controller : undefined;
  };
  const first = triggerOf(notice.object);
  if (first !== undefined && first !== active && waiting.some((id) => triggerOf(id) === active)) {
    const text = `The trigger of ${nameOf(game, active)}, the active player, goes on the stack first, so that of ${nameOf(game, first)} resolves first and ends the game.`;
    return [{ text, rules: ["603.3b", "405.5"], about: [], force: "deciding" }];
  }
  const under = waiting.at(-1);
  // A spell without abilities would not have changed the result.
  if (
    under === undefined ||
    (!objectOf(game, under).stack?.ability && objectOf(game, under).base.abilities.length === 0)
  )
    return [];
  const text = `${nameOf(game, notice.object)} resolves first, and the game ends before ${nameOf(game, under)} can resolve.`;
  return [{ text, rules: ["405.5", "704.3"], about: [], force: "deciding" }];
}

/** 602.5: what had to be so for it to be activated no longer is as it resolves. */
function checkedOnce({ notice, game }: Scene): Ground[] {
  const { ability, frame } = (notice.kind === "resolving" ? objectOf(game, notice.object).stack : null) ?? {};
  if (ability?.kind !== "activated" || !ability.onlyIf || !frame || holds(contextOf(game, frame, true), ability.onlyIf))
    return [];
  const text = `The condition for activating ${nameOf(game, frame.source)} is checked only then, and not again as the ability resolves.`;
  return [{ text, rules: ["602.5", "602.1b"], about: [frame.source], force: "deciding", isOfBystander: true }];
}

export function stackGrounds(trace: Trace): Ground[] {
  return [
    ...triggerGrounds(trace),
    ...neverResolved(trace),
    ...trace.scenes.flatMap((scene) => [
      ...resolving(trace, scene),
      ...responding(scene),
      ...outOfOrder(trace, scene),
      ...forcedTarget(scene),
      ...checkedOnce(scene),
      ...aimedAtResolving(scene),
      ...despiteSplitSecond(scene),
    ]),
  ];
}
