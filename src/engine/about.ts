import type { About } from "../about/about.ts";
import type {} from "./casting/leaving-stack.ts";
import type {} from "./reasons/misses.ts";

export const about = { withoutFacts: ["exileAsCast", "probe"] } satisfies About;
