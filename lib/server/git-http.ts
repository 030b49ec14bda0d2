import "server-only";
import { buffer } from "node:stream/consumers";
import type { GitHttpRequest, HttpClient } from "isomorphic-git";
import { outboundFetch } from "./outbound";

/** How GitLab and Gitea answer for a repository whose address lacks ".git". */
const WITHOUT_SUFFIX = [404, 405, 422];

/** isomorphic-git's own client takes no proxy, and hangs up on a server that pauses for five seconds. */
export function gitHttpClient(
  repository: string,
  signal: AbortSignal,
  read: (body: AsyncIterable<Uint8Array>) => AsyncIterableIterator<Uint8Array>,
): HttpClient {
  return {
    async request({ url, method, headers, body: chunks }: GitHttpRequest) {
      const body = chunks && new Uint8Array(await buffer(chunks));
      const send = (address: string): Promise<Response> =>
        outboundFetch(address, { method, headers, body, signal });

      let response = await send(url);
      if (WITHOUT_SUFFIX.includes(response.status) && !repository.endsWith(".git")) {
        await response.body?.cancel();
        response = await send(`${repository}.git${url.slice(repository.length)}`);
      }
      return {
        url: response.url,
        statusCode: response.status,
        statusMessage: response.statusText,
        headers: Object.fromEntries(response.headers),
        body: response.body
          ? read(response.body as unknown as AsyncIterable<Uint8Array>)
          : undefined,
      };
    },
  };
}
