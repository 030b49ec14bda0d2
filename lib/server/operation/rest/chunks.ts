import "server-only";

/**
 * A request's body as it arrives. If the reader gives up, the rest is read and thrown away: a
 * client that is still sending would otherwise hang, or lose the connection, before the refusal.
 */
export async function* chunksOf({ body }: Request): AsyncGenerator<Uint8Array> {
  if (!body) return;
  try {
    yield* body.values({ preventCancel: true });
  } finally {
    // It fails only if the client has hung up.
    body.pipeTo(new WritableStream()).catch(() => {});
  }
}
