import { type AskOptions, ask } from "../../src/ask/ask.ts";
import type { AskResult } from "../../src/ask/result.ts";
import { openReferences } from "../../src/node/open.ts";
import { Store } from "../../src/node/store/store.ts";
import { lazily } from "../../src/text/memoized.ts";
import { sharedCards, sharedHome } from "../support/shared-data.ts";

export const sharedReferences = lazily(() => openReferences(new Store(sharedHome())));

/** Asks with the real data, and with time enough that a busy machine gives the same result. */
export function askShared(question: string, options: AskOptions = {}): AskResult {
  return ask(question, sharedCards(), { references: sharedReferences(), seconds: 60, ...options });
}
