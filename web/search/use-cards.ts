import { useEffect } from "preact/hooks";
import type { SearchAnswer, SearchRequest } from "../../src/site/lookups.ts";
import { lookUp } from "../shell/look-up.ts";
import { type Async, useAsync } from "../shell/use-async.ts";

/** The cards that a query finds. While the server compiles the cards, the answer is how far it has come. */
export function useCards({ q, offset = 0, limit = 30, details = false }: SearchRequest): Async<SearchAnswer> {
  const answer = useAsync(() => lookUp("search", { q, offset, limit, details }), [q, offset, limit, details]);
  const { value, pending, retry } = answer;
  useEffect(() => {
    if (!pending && value && "compiling" in value) retry();
  }, [value, pending]);
  return answer;
}
