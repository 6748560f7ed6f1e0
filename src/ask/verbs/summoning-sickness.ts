/** Whether a creature has been under its controller's control since their turn began. */

import { isSummoningSick } from "../../engine/characteristics/summoning-sickness.ts";
import { permanents } from "../../engine/state/read.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { active, bareNoun, complement, noun, predicate, relative } from "../grammar/categories.ts";
import { head, thing } from "../grammar/nouns.ts";
import { type Clause, SUBJECT } from "../meaning.ts";
import { setting, withEntries } from "../stage/facts.ts";
import type { StateVerb } from "../verb.ts";
import { HAS_DAMAGE } from "./marked-damage.ts";
import { CONTROL } from "./states.ts";

const IS_SUMMONING_SICK: StateVerb = {
  name: "be summoning sick",
  roles: HAS_DAMAGE.roles,
  says: "{object} is summoning sick",
  rule: "302.6",
  holdsIn: (game) =>
    permanents(game)
      .filter((id) => isSummoningSick(game, id))
      .map((object) => ({ object })),
  ways: setting((_stage, draft, said) => withEntries(draft, said, { new: true })),
};

export const LONG =
  "(for several turns|for a few turns|for many turns|for multiple turns|since their last turn|since last turn|since my last turn|since the turn began|since the beginning of the turn|since the start of the turn|since the beginning of their turn)";
export const SICK: Clause = { verb: IS_SUMMONING_SICK, object: SUBJECT };

export const summoningSickness: Text = [
  rule(complement, t`(summoning sick|summoning-sick|affected by summoning sickness)`, () => SICK),
  rule(active, t`have summoning sickness`, () => SICK),
  rule(relative, t`with summoning sickness`, () => SICK),
  rule(bareNoun, t`a (summoning sick|summoning-sick) ${head}`, (rest) => thing("a", rest, { relatives: [SICK] })),
  // Whatever is in the set-up has been there that long.
  rule(active, t(["control|have", `[continuously] ${LONG}`], noun), (object) => ({
    verb: CONTROL,
    doer: SUBJECT,
    object,
  })),
  specific(
    rule(predicate, t([`have been (around|out|there|in play|on the battlefield) ${LONG}`]), () => ({
      ...SICK,
      negated: true,
    })),
  ),
];
