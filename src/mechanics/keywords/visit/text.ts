import type { Ability } from "../../../ir/ability.ts";
import { IS_YOU, whenever } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import type { Instructions, Modal } from "../../../ir/instructions.ts";
import type { Text } from "../../../oracle/index.ts";
import { amend, body, defineKeyword, joins, sentences, t } from "../../../oracle/index.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { passage } from "../../flow/text/sentences.ts";
import { withDefinitions } from "../../flow/text/variables.ts";
import "../../variants/attractions/ir.ts";

const claims = (tree: unknown): boolean => hasKind(tree, "claimPrize");

/** 702.159a */
const onVisit = (does: Instructions | Modal): Ability[] => [
  whenever({ kind: "atAttraction", deed: "visit", player: IS_YOU, object: IS_SELF }, does),
];

export const visit: Text = [
  defineKeyword("visit", ["702.159a", "717.5"], t`visit — ${body}`, (does) =>
    claims(does) ? undefined : onVisit(does),
  ),
  joins((next) => next.startsWith("Prize — ")),
  defineKeyword("visit", "702.159a", t`visit — ${passage} ! ¶ prize — ${sentences}`, (before, prize) => {
    const does = amend(inOrder(...before), "claimPrize", (found) => ({ ...found, prize }));
    return does && onVisit({ targets: [], effect: withDefinitions(does) });
  }),
];
