import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { networkInterfaces } from "node:os";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { errorCode } from "../node/system-error.ts";
import { UserError } from "../text/user-error.ts";

/** A browser keeps what it stores by port, so the app comes back to the same one where it can. */
const USUAL_PORT = 4404;

export interface ListenOptions {
  readonly host: string;
  readonly port: number | undefined;
  /** How long a request may take to arrive. */
  readonly seconds: number;
}

function refusal(error: unknown, host: string, port: number): unknown {
  switch (errorCode(error)) {
    case "EADDRINUSE":
      return new UserError(`Port ${port} is in use. Give another with --port, or --port 0 for any free one.`);
    case "EACCES":
      return new UserError(`Port ${port} is not open to this user. Give one above 1023 with --port.`);
    case undefined:
      return error;
    default:
      return new UserError(
        `Cannot listen on "${host}" (${errorCode(error)}). --host takes one of this machine's addresses.`,
      );
  }
}

async function bind(server: Server, host: string, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, host), "listening");
  } catch (error) {
    if (port === undefined && errorCode(error) === "EADDRINUSE") return bind(server, host, 0);
    throw refusal(error, host, port ?? USUAL_PORT);
  }
}

/** Returns the addresses of the app, this machine's first. The app, with its threads, is made once there is a port. */
export async function listen({ host, port, seconds }: ListenOptions, app: () => Hono): Promise<[string, ...string[]]> {
  const arrival = Math.ceil(seconds) * 1000;
  const server = createServer({
    requestTimeout: arrival,
    headersTimeout: arrival,
    connectionsCheckingInterval: 1000,
  });
  await bind(server, host, port);
  server.on("request", getRequestListener(app().fetch));
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The server has no port");
  const url = (name: string): string => `http://${name.includes(":") ? `[${name}]` : name}:${address.port}/`;
  if (host !== "0.0.0.0" && host !== "::") return [url(host)];
  const outward = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return [
    url("127.0.0.1"),
    ...outward.filter(({ family, internal }) => family === "IPv4" && !internal).map((each) => url(each.address)),
  ];
}
