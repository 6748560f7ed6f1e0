import { has } from "../described.ts";
import type { Table } from "../site.ts";
import { citeCopy } from "./continuous.ts";

const PREVENT = /\bprevent\b/i;
const SKIP = /\bskips?\b/i;
const REGENERATED = /\bcan't be regenerated\b/;

/** Replacement effects (614) and prevention effects (615). */
export const REPLACEMENT: Table = {
  replace({ event, with: change }, at) {
    if (event.kind !== "enters" || at.says(/\bwould enter\b/)) {
      if (!has(change, "prevent")) at.clause(["614.1a", "614.5", "616.1"], /\binstead\b/i);
      if (event.kind === "enters") at.clause("614.12", /\bwould enter\b/);
      return;
    }
    const worded =
      /\b[Aa]s [^.]*?\benters?\b|\benters? (?:the battlefield )?(?:tapped )?(?:with|as)\b|\bescapes with\b/;
    const isTapped = change.kind === "entersTapped" || change.kind === "entersUntapped";
    const cited =
      (!isTapped && at.clause(["614.1c", "614.12"], worded)) || at.clause(["614.1d", "614.12"], /\benters?\b/);
    if (!cited && at.isImplied && at.isOwn) at.whole("614.12");
    if (cited && has(change, "chooseWord", "chooseName", "chooseNumber", "select", "may", "oneOf", "entersAsCopy")) {
      at.clause("614.12a", /\benters?\b/);
    }
  },
  entersAsCopy({ except }, at) {
    citeCopy(["707.2", "707.5", "613.2a"], except, at);
  },
  entersUnder: ["616.1b", /\bcontrol\b/],
  entersPrepared: ["722.3a", /\bprepared\b/],
  asTurnedFaceUp: [["614.1e", "708.11"], /\bis turned face up\b/],
  chose: ["614.12c", /^• [^—\n]+(?= —)/m],
  skip: [["614.1b", "614.10"], SKIP],
  skipOnce: [["614.1b", "614.10"], SKIP],
  skipNext: [["614.1b", "614.10", "614.10a"], SKIP],
  changeDamage(_, at) {
    at.clause("701.10g", /\bdouble\b(?! strike)/);
    at.clause("120.4b", /\bwould (?:deal|be dealt)\b/);
  },
  prevent({ amount, afterwards }, at) {
    at.clause(["615.1a", "615.6"], PREVENT);
    if (amount !== undefined && at.sort === "static") at.clause("615.10", /\bprevent (?:\d+|X) of\b/i);
    if (afterwards) at.clause("615.5", PREVENT);
    if (at.inNode("once")) at.clause("615.8", /\bnext time\b/);
  },
  raiseShield({ to, around, afterwards }, at) {
    if (to) at.clause(["614.1a", "614.9"], /\binstead\b/);
    else {
      at.clause(["615.1a", "615.7"], PREVENT);
      if (around?.kind === "each") at.clause("615.11", PREVENT);
      if (afterwards) at.clause("615.5", PREVENT);
    }
  },
  redirect: ["614.9", /\binstead\b/],
  chosenSource({ of }, at) {
    at.clause(has(of, "color", "type", "chosen") ? ["609.7a", "609.7b"] : "609.7a", /\bof your choice\b/);
  },
  unpreventable: ["615.12", /\bcan't be prevented\b/],
  regenerate(node, at) {
    at.clause(["object" in node ? "701.19a" : "701.19b", "614.8"], /\bregenerates?\b/i);
  },
  withoutRegeneration: ["701.19c", REGENERATED],
  cantBeRegenerated: ["701.19c", REGENERATED],
};
