import type { Text } from "../../../oracle/index.ts";
import { counterEvents } from "./text/events.ts";
import { kindsOfCounter } from "./text/kinds.ts";
import { counterVerbs } from "./text/verbs.ts";
import "./ir.ts";

export const counters: Text = [counterVerbs, counterEvents, kindsOfCounter];
