import "server-only";

/**
 * A request's body as it arrives. If the reader gives up, the rest is read and thrown away: a
 * client that is still sending would otherwise hang, or lose the connection, before the refusal.
 */
export async function* chunksOf(request: Request): AsyncGenerator<Uint8Array> {
  const reader = request.body?.getReader();
  if (!reader) return;
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
  } finally {
    void discardRest(reader);
  }
}

async function discardRest(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<void> {
  try {
    while (!(await reader.read()).done);
  } catch {
    // The client has hung up.
  }
}
