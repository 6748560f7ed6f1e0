import { useEffect, useState } from "preact/hooks";
import type { SearchAnswer, SearchRequest } from "../../src/site/lookups.ts";
import { site } from "../shell/fetching.ts";
import { lookUp } from "../shell/look-up.ts";
import { type Async, useAsync } from "../shell/use-async.ts";

/** The cards that a query finds. While the server compiles the cards, the answer is how far it has come. */
export function useCards({ q, offset = 0, limit = 30, details = false }: SearchRequest): Async<SearchAnswer> {
  const [tries, setTries] = useState(0);
  const answer = useAsync(
    // In an export, the cards' texts are a download of megabytes.
    async () => lookUp("search", { q, offset, limit, details: details && (await site()).served }),
    [q, offset, limit, details, tries],
  );
  const { value, pending } = answer;
  useEffect(() => {
    if (!pending && value && "compiling" in value) setTries(tries + 1);
  }, [value, pending]);
  return answer;
}
