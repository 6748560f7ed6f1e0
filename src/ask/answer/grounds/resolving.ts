import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import type { Sentence } from "../../../engine/explanation.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import { hasKind } from "../../pairs/traits.ts";
import type { Scene, Trace } from "../../play/trace.ts";
import { happeningsIn } from "../happenings.ts";
import { castOf, eventsIn, type Stretch, stretchesOf } from "../stretches.ts";
import { type Ground, groundAt } from "./ground.ts";

const MOST_IN_A_ROW = 5;

/** It is part of the resolution itself, and not the spell's leaving or the state-based actions after it. */
function isInstructed({ notice }: Scene, resolving: number): boolean {
  const events = notice.kind === "events" ? notice.moment.events : [];
  return events.some((event) => {
    if (event.kind === "move") return event.object !== resolving && !event.because;
    return !["ceaseToExist", "target", "shuffle", "loseGame"].includes(event.kind);
  });
}

/** 608.2c: a permanent comes or goes by one instruction, and another follows. */
function inOrder(trace: Trace, { scenes, resolving }: Stretch): Ground[] {
  // A permanent spell has no instructions: what leaves as it resolves does so as part of its entering.
  const enters = (scene: Scene): boolean =>
    eventsIn(scene, "move").some(({ object, to }) => object === resolving && to === "battlefield");
  if (resolving === undefined || scenes.some(enters)) return [];
  const deeds = scenes.filter((scene) => isInstructed(scene, resolving));
  return deeds.slice(0, -1).flatMap((scene) => {
    const { game } = scene;
    const gone = eventsIn(scene, "move")
      .filter(({ from, object }) => from === "battlefield" && castOf(trace).named.has(objectOf(game, object).origin))
      .map(({ object }) => object);
    const come = eventsIn(scene, "move").flatMap(({ to, arriving }) =>
      to === "battlefield" &&
      castOf(trace).named.has(objectOf(game, arriving).origin) &&
      characteristicsOf(game, arriving).abilities.some(({ kind }) => kind === "static")
        ? arriving
        : [],
    );
    if (come.length > 0 && gone.length === 0) {
      const text = `the instructions of ${nameOf(game, resolving)} are followed in order, so ${namesOf(game, come)} ${come.length > 1 ? "are" : "is"} on the battlefield before the next is carried out`;
      return [groundAt(scene, "usual", [resolving, ...come], text, "608.2c")];
    }
    const after = deeds.slice(deeds.indexOf(scene) + 1).flatMap((each) => eventsIn(each, "move"));
    const isBack = after.some(({ object }) => gone.some((id) => objectOf(game, id).next === object));
    if (gone.length === 0 || isBack) return [];
    const matters =
      after.some(({ from }) => from === "battlefield") ||
      gone.some((id) => objectOf(game, id).base.abilities.some(({ kind }) => kind === "static"));
    const text = `the instructions of ${nameOf(game, resolving)} are followed in order, so ${namesOf(game, gone)} ${gone.length > 1 ? "have" : "has"} left the battlefield before the next is carried out`;
    return [groundAt(scene, matters ? "particular" : "story", [resolving, ...gone], text, "608.2c")];
  });
}

/** 608.2c: one resolution does several things to a card that is asked about. */
function oneAfterAnother(trace: Trace, stretch: Stretch, asked: ReadonlySet<ObjectId>): Ground[] {
  const { resolving, scenes } = stretch;
  const deeds = resolving === undefined ? [] : scenes.filter((scene) => isInstructed(scene, resolving));
  const [first] = deeds;
  if (resolving === undefined || !first || deeds.length < 2 || asked.has(objectOf(first.game, resolving).origin))
    return [];
  const own = happeningsIn(trace, [stretch]).filter(
    ({ about, isMinor }) => !isMinor && [...about].some((id) => asked.has(id)),
  );
  const wasThere = objectsIn(first.earlier?.game ?? first.game, "battlefield").some((id) =>
    asked.has(objectOf(first.game, id).origin),
  );
  if (
    own.length < 2 ||
    own.length > MOST_IN_A_ROW ||
    !wasThere ||
    !deeds.some((scene) => eventsIn(scene, "damage").length > 0)
  )
    return [];
  const text = `the instructions of ${nameOf(first.game, resolving)} are followed in order, and only then is damage checked: ${own.map((each) => each.text).join("; ")}`;
  return [groundAt(first, "deciding", [resolving, ...asked], text, "608.2c", "704.3")];
}

/** 608.2n: a spell that is asked about leaves the stack only after what it has removed. */
function leavesLast(trace: Trace, { scenes, resolving }: Stretch, asked: ReadonlySet<ObjectId>): Ground[] {
  const at = scenes.findIndex((scene) => eventsIn(scene, "move").some(({ object }) => object === resolving));
  const scene = scenes[at];
  if (!scene || resolving === undefined || !asked.has(objectOf(scene.game, resolving).origin)) return [];
  const { game } = scene;
  const [move] = eventsIn(scene, "move").filter(({ object }) => object === resolving);
  const gone = scenes
    .slice(0, at)
    .flatMap((each) => eventsIn(each, "move"))
    .flatMap(({ from, object }) =>
      from === "battlefield" && hasKind(objectOf(game, object).base.abilities, "replace") ? object : [],
    );
  const name = nameOf(game, resolving);
  if (move?.to === "hand" || move?.to === "library")
    return trace.entries[scene.said - 1]?.rules.length
      ? []
      : [
          groundAt(
            scene,
            "deciding",
            [resolving],
            `${name} moves itself while it resolves, and so is not put into a graveyard as the last step`,
            "608.2n",
          ),
        ];
  if (move?.to !== "graveyard" || gone.length === 0) return [];
  return [
    groundAt(
      scene,
      "deciding",
      [resolving, ...gone],
      `${name} goes to the graveyard as the last step of resolving, when ${namesOf(game, gone)} ${gone.length > 1 ? "have" : "has"} left already`,
      "608.2n",
    ),
  ];
}

/** 101.3, 609.3: one instruction can't be followed, and a later one is followed all the same. */
function theRest({ entries, final }: Trace, { scenes, resolving, from, to }: Stretch): Ground[] {
  const isSpell = resolving !== undefined && objectOf(final, resolving).nature !== "ability";
  const isUndone = ({ tone, idle, rules: [rule] }: Sentence): boolean =>
    !idle && (tone === "did-not" ? !/^(608\.2[bc]|603\.|118\.)/.test(rule ?? "") : isSpell && rule === "609.3");
  const at = entries.slice(from, to).findIndex((each) => isUndone(each) || each.sort === "lost object");
  if (resolving === undefined || at < 0) return [];
  const deeds = scenes.filter((scene) => scene.said > from + at + 1 && isInstructed(scene, resolving));
  return deeds.slice(0, 1).map((later) => {
    const text = `${nameOf(later.game, resolving)} does as much as it can: a part that is impossible is left out, and the rest still happens`;
    return groundAt(
      later,
      "particular",
      [resolving, ...(entries[later.said - 1]?.about ?? [])],
      text,
      "101.3",
      "609.3",
    );
  });
}

export function resolvingGrounds(trace: Trace, asked: ReadonlySet<ObjectId>): Ground[] {
  return stretchesOf(trace).flatMap((stretch) => [
    ...inOrder(trace, stretch),
    ...theRest(trace, stretch),
    ...oneAfterAnother(trace, stretch, asked),
    ...leavesLast(trace, stretch, asked),
  ]);
}
