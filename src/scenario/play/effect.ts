/** Carries out an `effect`: instructions that come from no card, and use no stack. */

import { BARE_EFFECT, nameOf } from "../../engine/characteristics/words/names.ts";
import { type Context, contextFor } from "../../engine/context.ts";
import { carryOut } from "../../engine/effects/carry-out.ts";
import { addAbilityHolder } from "../../engine/events/inherent.ts";
import { depart } from "../../engine/events/move-commit.ts";
import { noticeChanges } from "../../engine/events/perform.ts";
import { attempt, type Refusal, refusal, refuse } from "../../engine/illegal.ts";
import { announce, announcementText, whyNotAnnounceable } from "../../engine/stack/announce.ts";
import type { Part } from "../../engine/state/object.ts";
import { markObject } from "../../engine/state/write.ts";
import { givePriority } from "../../engine/turn/priority.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import type { ScenarioStep } from "../read/step.ts";
import { announceAs } from "./act.ts";
import type { Table } from "./table.ts";

export function bringAbout(
  table: Table,
  { text, by, targets, modes, x = 0 }: ScenarioStep & { kind: "effect" },
  bodies: readonly (Instructions | Modal)[],
): Refusal | undefined {
  const { game, names } = table;
  if (game.state.over) return refusal("The game is over.", "104.1");
  const player = names.player(game, by) ?? game.state.turn.active;
  const source = addAbilityHolder(game, player, BARE_EFFECT, []);
  markObject(game, source, { onlyPoints: true });
  const ctx: Context = { ...contextFor(game, source, player, null), x };
  let parts: readonly Part[] = [];
  const refused = announceAs(table, { verb: "cast", card: BARE_EFFECT, targets, modes }, source, player, () =>
    attempt(game, () => {
      const [obstacle] = bodies.flatMap((body) => whyNotAnnounceable(ctx, body) ?? []);
      if (obstacle) refuse(obstacle);
      parts = announce(ctx, bodies);
    }),
  );
  if (!refused) {
    const how = (x > 0 ? `, with X = ${x}` : "") + announcementText(game, parts).replace(", targeting ", ", on ");
    game.log
      ?.as("unnamed effect")
      .say(`An effect that ${nameOf(game, player)} controls happens${how}: “${text.replaceAll("\n", " ")}”`);
    game.state.priority = null;
    carryOut(ctx, parts);
  }
  depart(game, source, null);
  noticeChanges(game);
  // As after a resolution (117.3b).
  if (!refused && game.state.turn.stage !== "ending") givePriority(game, game.state.turn.active);
  return refused && { ...refused, reason: refused.reason.replace(/^the /, "The ") };
}
