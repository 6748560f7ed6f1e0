import { checkDraft } from "../../src/site/check-draft.ts";
import { expose } from "../worker/expose.ts";

const checks = { checkDraft };

export type Checks = typeof checks;

expose(checks);
