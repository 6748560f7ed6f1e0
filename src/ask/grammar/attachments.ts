/** Phrases that attach where a rule of the grammar names only a bare noun or a bare time. */

import { keywordWith } from "../../compile/keywords.ts";
import { located } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { SUBJECT } from "../meaning.ts";
import { typeLineOf } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { ATTACHED } from "../verbs/attached.ts";
import { ACTIVATE } from "../verbs/casting.ts";
import { CONTROL } from "../verbs/states.ts";
import { active, bareNoun, comma, noun, relative } from "./categories.ts";

const nonDefining = located(relative, (said, { first }) => (first === "which" ? said : undefined));

export const attachments: Text = [
  // "Crews the Vehicle, which they cast this turn, with …".
  rule(bareNoun, t`${bareNoun} ${comma} ${nonDefining} ${comma}`, (of, _opens, said, _closes) =>
    of.kind === "thing" && of.card && of.relatives.length === 0 && isState(said.verb)
      ? { ...of, relatives: [said] }
      : undefined,
  ),
  // "Controls Rancor on a Grizzly Bears".
  rule(active, t`(control|have) ${bareNoun} on ${noun}`, (object, other) =>
    object.kind === "thing" &&
    object.card &&
    /\b(Aura|Equipment)\b/.test(typeLineOf(object.card)) &&
    other.kind === "thing"
      ? {
          verb: CONTROL,
          doer: SUBJECT,
          object: { ...object, relatives: [...object.relatives, { verb: ATTACHED, object: SUBJECT, other }] },
        }
      : undefined,
  ),
  rule(active, t`(activate|use) ${keywordWith("isVerbForActivating")}`, (word) => ({
    verb: ACTIVATE,
    doer: SUBJECT,
    object: { kind: "ability", of: { kind: "pronoun", word: "it" }, which: { word } },
  })),
];
