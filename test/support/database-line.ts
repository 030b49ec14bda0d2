import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** The ways in which a line can go: a stopped server, a failed network, a proxy with nothing behind it. */
export const CUTS = ["refused", "reset", "hung up"] as const;

/** A loopback proxy to a test's own PostgreSQL, which can be cut and mended. */
export async function openDatabaseLine(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let drop: ((socket: Socket) => void) | null = null;

  const server = createServer((client) => {
    client.on("error", () => {});
    if (drop) return drop(client);
    const upstream = connect(Number(target.port), target.hostname).on("error", () => {});
    sockets.add(client);
    client.on("close", () => (sockets.delete(client), upstream.destroy()));
    upstream.on("close", () => client.destroy());
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;

  function cut(how: (typeof CUTS)[number] = "refused"): void {
    drop = (socket) => (how === "reset" ? socket.resetAndDestroy() : socket.destroy());
    sockets.forEach(drop);
    if (how === "refused") server.close();
  }

  return {
    url: Object.assign(new URL(databaseUrl), { port }).href,
    cut,
    async mend(): Promise<void> {
      drop = null;
      if (!server.listening) await once(server.listen(port, "127.0.0.1"), "listening");
    },
  };
}
