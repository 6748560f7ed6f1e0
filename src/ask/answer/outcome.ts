/** Answers "what happens?" with how the game differs after the last part of the story. */
import { counted, listed, nameOf } from "../../engine/explain.ts";
import type { Game } from "../../engine/game.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { controllerOf } from "../../engine/view/view.ts";
import { countersText, sizeOf } from "../../game/describe.ts";
import type { Referent } from "../meaning.ts";
import { scenesIn, type Trace } from "../play/trace.ts";
import { everyObject } from "../verbs/core.ts";
import { zoneText } from "../verbs/zones.ts";
import { everDenoted } from "./facts.ts";
import type { Finding } from "./finding.ts";
import { sentence } from "./say.ts";

function stateOf(game: Game, id: ObjectId): string[] {
  const { tapped, counters, damage, attachedTo, phasedOut } = objectOf(game, id);
  return [
    `under ${nameOf(game, controllerOf(game, id))}'s control`,
    ...[sizeOf(game, id), tapped && "tapped", phasedOut && "phased out", damage > 0 && `dealt ${damage} damage`].filter(
      (each) => typeof each === "string",
    ),
    ...(attachedTo === null ? [] : [`attached to ${nameOf(game, attachedTo)}`]),
    ...Object.entries(counters).flatMap(([kind, amount]) => (amount > 0 ? `with ${countersText(kind, amount)}` : [])),
  ];
}

function changeOf(before: Game, after: Game, id: ObjectId): string | undefined {
  const now = objectOf(after, id);
  const old = everyObject(before).find((each) => objectOf(before, each).origin === now.origin);
  if (now.nature === "ability" || (old === id && now.zone !== "battlefield")) return undefined;
  const name = nameOf(after, id);
  if (now.zone !== "battlefield") return `${name} ends up ${zoneText(now.zone, "in")}`;
  if (old !== id) return `${name} ${old === undefined ? "is created" : "enters"} (${stateOf(after, id).join(", ")})`;
  const was = stateOf(before, id);
  const changes = stateOf(after, id).filter((each) => !was.includes(each));
  return changes.length > 0 ? `${name} is ${listed(changes)}` : undefined;
}

export function outcomeFinding(trace: Trace, of: Referent | undefined): Finding {
  const scenes = scenesIn(trace, trace.draft.episode);
  const before =
    trace.scenes[trace.scenes.indexOf(scenes[0] ?? trace.scenes[0] ?? ({} as never)) - 1]?.game ??
    trace.before.get(0) ??
    trace.final;
  const after = trace.final;
  const focus = everDenoted(trace, of);
  const objects = everyObject(after).filter((id) =>
    of ? focus.includes(id) : trace.names.labelOf(after, id) !== undefined || objectOf(after, id).nature === "token",
  );
  const players = of
    ? []
    : after.state.players.flatMap(({ id, name, life, status }) => {
        const gained = life - (before.state.players[id]?.life ?? life);
        const drawn = objectsIn(after, "hand", id).filter(
          (card) => trace.names.labelOf(after, card) === undefined && !objectsIn(before, "hand", id).includes(card),
        ).length;
        return [
          ...(gained === 0 ? [] : [`${name} ${gained > 0 ? "gains" : "loses"} ${Math.abs(gained)} life`]),
          ...(drawn > 0 ? [`${name} gets ${counted(drawn, "card")} in hand`] : []),
          ...(status === "lost" ? [`${name} loses the game`] : []),
        ];
      });
  const changes = [...new Set([...objects.flatMap((id) => changeOf(before, after, id) ?? []), ...players])];
  const text = sentence(changes.length > 0 ? changes.join("; ") : "nothing changes");
  return { trace, key: text, text, focus, scenes: [], reasons: [] };
}
