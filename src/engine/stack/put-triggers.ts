import type { TriggeredAbility } from "../../ir/ability.ts";
import { memoized } from "../../text/memoized.ts";
import { recalls } from "../characteristics/evaluate/patterns.ts";
import { nameOf, plainNameOf, sourceOf } from "../characteristics/words/names.ts";
import { markIdle } from "../characteristics/words/say.ts";
import { contextOf, outcomeOf, remember } from "../context.ts";
import { askOption } from "../decisions/ask.ts";
import { depart } from "../events/move-commit.ts";
import { commit } from "../events/perform.ts";
import type { Game } from "../game.ts";
import { explainTriggerOrder } from "../reasons/resolution.ts";
import type { Mechanic } from "../rulebook.ts";
import type { Id, ObjectId, PlayerId } from "../state/ids.ts";
import { STACK } from "../state/parts.ts";
import { apnapOrder } from "../state/players.ts";
import { objectOf } from "../state/read.ts";
import type { Triggered } from "../state/state.ts";
import { noteChange } from "../state/write.ts";
import { announce, announcementText, becomeTargets, targetsOf, whyNotAnnounceable } from "./announce.ts";
import { asIfOnStack, putAbilityOnStack, recordOnStack } from "./objects.ts";

declare module "../events/event.ts" {
  interface EventKinds {
    /** A triggered ability with targets has been put on the stack. */
    triggerStacked: { object: ObjectId; player: PlayerId };
  }
}

export const stackedTriggers = {
  events: { triggerStacked: { subject: (event) => event.object, commit: () => undefined, would: null } },
} satisfies Mechanic;

/** 603.3c, 603.3d */
function putOnStack(game: Game, triggered: Triggered, stacked: Map<Triggered, ObjectId>): void {
  const { ability, frame, about } = triggered;
  const ctx = contextOf(game, frame);
  const other = about && stacked.get(about);
  if (other !== undefined) remember(ctx, "other", outcomeOf([other]));
  // 400.7f: an Aura's ability that saw its host leave can find the Aura in the graveyard.
  const source = objectOf(game, frame.source);
  const hostLeft = source.attachedTo !== null && frame.moved[source.attachedTo] !== undefined;
  if (hostLeft && source.next !== null && objectOf(game, source.next).zone === "graveyard") {
    ctx.moved = { ...ctx.moved, [source.id]: source.next };
  }
  const obstacle = asIfOnStack(ctx, ability, (own) => whyNotAnnounceable(own, ability.body));
  if (obstacle) {
    game.log?.didNot(`${sourceOf(ctx)} is removed from the stack. ${obstacle.reason}`, "603.3d", ...obstacle.rules);
    markIdle(ctx);
    return;
  }
  const id = putAbilityOnStack(ctx, ability);
  stacked.set(triggered, id);
  const parts = announce(ctx, [ability.body]);
  if (parts.length === 0) {
    game.log?.didNot(`${sourceOf(ctx)} is removed from the stack, because no mode is chosen.`, "603.3c");
    depart(game, id, null);
    markIdle(ctx);
    return;
  }
  recordOnStack(ctx, parts);
  game.log?.say(
    `${nameOf(game, ctx.controller)} puts ${nameOf(game, id)} on the stack${announcementText(game, parts)}.`,
    "603.3",
    source.owner !== ctx.controller && source.zone === "battlefield" ? "603.3a" : undefined,
  );
  becomeTargets(ctx, parts);
  if (targetsOf(parts).length > 0) commit(game, [{ kind: "triggerStacked", object: id, player: ctx.controller }]);
}

const rolesRecalled = memoized(({ body }: TriggeredAbility): readonly string[] =>
  ["object", "other", "player"].filter((role) => recalls(body, role)),
);

/** What tells each trigger from the others of its ability, if they will act on things of different names. */
function occasionsOf(game: Game, all: readonly Triggered[]): ReadonlyMap<Triggered, Id> {
  const byAbility = new Map<string, Triggered[]>();
  for (const each of all) {
    if (rolesRecalled(each.ability).length === 0) continue;
    const key = `${each.frame.source} ${each.ability.text}`;
    const siblings = byAbility.get(key);
    if (siblings) siblings.push(each);
    else byAbility.set(key, [each]);
  }
  const occasions = new Map<Triggered, Id>();
  for (const siblings of byAbility.values()) {
    const roles = siblings[0] && siblings.length > 1 ? rolesRecalled(siblings[0].ability) : [];
    const ids = roles
      .map((role) => siblings.map(({ frame }) => frame.memory[role]?.entities[0]))
      .find((each) => new Set(each.map((id) => id !== undefined && plainNameOf(game, id))).size > 1);
    siblings.forEach((each, at) => {
      if (ids?.[at] !== undefined) occasions.set(each, ids[at]);
    });
  }
  return occasions;
}

/** 603.3b: each player in APNAP order puts theirs on the stack, in the order that they choose. */
export function putTriggersOnStack(game: Game): void {
  const all = game.state.triggered;
  if (game.log) explainTriggerOrder(game);
  // Each question compares all the labels, which is quick only where equal ones are the same string.
  const labels = new Map<string, string>();
  const stacked = new Map<Triggered, ObjectId>();
  const occasions = all.length > 1 ? occasionsOf(game, all) : undefined;
  const players = apnapOrder(game);
  // Those that another ability's triggering has triggered come in a second round.
  const turns = all.some(({ about }) => about) ? [...players, ...players] : players;
  for (const [turn, player] of turns.entries()) {
    const waiting = all
      .filter(({ frame, about }) => frame.controller === player && (about !== undefined) === turn >= players.length)
      .sort((a, b) => a.timestamp - b.timestamp)
      .map((triggered) => {
        const { source } = triggered.frame;
        const occasion = occasions?.get(triggered);
        const words = `${sourceOf(contextOf(game, triggered.frame))}${occasion === undefined ? "" : ` for ${plainNameOf(game, occasion)}`}`;
        if (!labels.has(words)) labels.set(words, words);
        return { triggered, source, ability: triggered.ability, occasion, label: labels.get(words) ?? words };
      });
    while (waiting.length > 0) {
      const about = (): string => "which trigger goes on the stack next";
      const next = askOption(game, { purpose: "trigger", player, about, options: [...waiting], rule: "603.3b" });
      waiting.splice(waiting.indexOf(next), 1);
      putOnStack(game, next.triggered, stacked);
    }
  }
  // Until now they counted as waiting, so that no state trigger among them triggered again.
  game.state.triggered = game.state.triggered.slice(all.length);
  noteChange(game, STACK);
}
