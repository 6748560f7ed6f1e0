/** Why the abilities of a card did not trigger or apply. */
import { whyIdle } from "../engine/reasons/why-not.ts";
import type { Playing } from "./play/play.ts";
import type { Reason } from "./result.ts";

/** Of many cards with one name, such as basic lands, only so many are looked into. */
const MOST_NAMESAKES = 4;

/** The most telling first, each with the deciding rule first. Empty only if nothing had that name. */
export function whyNot({ table: { game, names } }: Playing, name: string): Reason[] {
  const records = game.state.objects.filter(({ presence, nature }) => presence !== "arriving" && nature !== "ability");
  const called = records.filter(({ id }) => names.fits(game, name, id));
  const inPlay = called.filter(({ zone }) => zone === "battlefield" || zone === "stack");
  const origins = [...new Set((inPlay.length > 0 ? inPlay : called).map(({ origin }) => origin))];
  const reasons = origins.slice(0, MOST_NAMESAKES).flatMap((origin) => {
    const last = records.findLast((each) => each.origin === origin);
    return last ? whyIdle(game, last.id) : [];
  });
  return [...new Map(reasons.map(({ text, rules }) => [text, { text, rules }])).values()];
}
