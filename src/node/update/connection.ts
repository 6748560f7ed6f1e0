import { type Dispatcher, EnvHttpProxyAgent, Pool, type ProxyAgent } from "undici";
import { UserError } from "../../text/user-error.ts";

/** It goes through the proxy that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` call for. */
export function connection(timeoutMs: number): Dispatcher {
  const timeouts = { connectTimeout: timeoutMs, headersTimeout: timeoutMs, bodyTimeout: timeoutMs };
  const options: Omit<ProxyAgent.Options, "uri"> = {
    ...timeouts,
    clientFactory: (origin, given) => proxyClient(new Pool(origin, { ...given, ...timeouts })),
  };
  const { emitWarning } = process;
  // undici 6 warns that this class is experimental, which is nothing that a user can act on.
  process.emitWarning = (): void => {};
  try {
    return new EnvHttpProxyAgent(options);
  } catch (cause) {
    throw new UserError("HTTPS_PROXY or HTTP_PROXY is not an address such as http://proxy.example:8080.", { cause });
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Names the proxy in its failures. undici would take one that hangs up for a stale socket, and reconnect for ever. */
function proxyClient(pool: Pool): Dispatcher {
  const connect = pool.connect.bind(pool);
  return Object.assign(pool, {
    connect: (options: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> =>
      connect(options).catch((error: Error) => Promise.reject(new Error(`at the proxy: ${error.message}`))),
  });
}
