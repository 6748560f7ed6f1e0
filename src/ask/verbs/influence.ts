/** "Affect" and "apply", which are only asked about. */
import type { Text } from "../../oracle/declarations.ts";
import { isYesOrNo } from "../answer/facts.ts";
import { influenceFinding } from "../answer/influence.ts";
import { prepared, whether } from "../answer/playings.ts";
import { doing, transitive } from "../grammar/frames.ts";
import { NotUnderstood } from "../not-understood.ts";
import type { EventVerb } from "../verb.ts";

const AFFECT: EventVerb = {
  name: "affect",
  roles: { doer: { wants: "object", zones: ["battlefield"] }, object: { wants: "object", zones: ["battlefield"] } },
  says: "{source} affects {object}",
  seenIn: () => {
    throw new NotUnderstood("Whether one thing affects another is understood only as a question by itself.");
  },
  answers: (stage, draft, asked, mood) => {
    const clause = { ...asked, doer: asked.doer ?? asked.means };
    const isPlain = !(
      asked.negated ??
      asked.details ??
      asked.purposes ??
      asked.sequels ??
      asked.repeats ??
      asked.timing ??
      asked.isAgain
    );
    if (mood !== "whether" || !isPlain || !isYesOrNo(clause))
      throw new NotUnderstood("That question about an effect is not understood.");
    return whether(stage, prepared(stage, draft, clause, clause.times), (trace) =>
      influenceFinding(stage, trace, clause),
    );
  },
};

export const influenceVerbs: Text = [
  transitive(AFFECT, "(affect|apply to|work on|have any effect on|have a effect on|do anything to)"),
  doing(AFFECT, "(apply|have any effect|have a effect)"),
];
