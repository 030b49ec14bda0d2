import "server-only";
import { createVertex } from "@ai-sdk/google-vertex";
import { createVertexAnthropic } from "@ai-sdk/google-vertex/anthropic";
import { type LanguageModelMiddleware, wrapLanguageModel } from "ai";
import { gaxios, JWT } from "google-auth-library";
import { explainNetworkFault, outboundFetch } from "../../outbound";
import { processWide } from "../../process-wide";
import { sha256 } from "../../secrets";
import { type Fault, kindOfStatus, ModelFault } from "../faults";
import { asClaude } from "./anthropic";
import type { Provider } from "./provider";
import { readServiceAccount, type ServiceAccount } from "./service-account";

/** Serves Gemini with an API key or a service account, and Claude with a service account. */
export const vertex: Provider = (line) => {
  const { baseUrl, providerModel, apiKey, fetch } = line;
  // Given none, the library would look for this machine's own Google identity.
  if (!apiKey) throw new ModelFault({ kind: "bad_key" });
  const account = readServiceAccount(apiKey);
  if (!account) {
    return createVertex({ baseURL: `${baseUrl}/publishers/google`, apiKey, fetch })(providerModel);
  }

  const project = account.project_id;
  const location = /([a-z\d-]+)-aiplatform\.|aiplatform\.(\w+)\.rep\./.exec(baseUrl);
  const place = { project, location: location?.[1] ?? location?.[2] ?? "global" };
  const base = baseUrl.includes("/projects/")
    ? baseUrl
    : `${baseUrl}/projects/${project}/locations/${place.location}`;
  const authClient = signInAs(account);
  const settings = { ...place, fetch, googleAuthOptions: { authClient } };
  const claude = { ...settings, baseURL: `${base}/publishers/anthropic/models` };
  const gemini = { ...settings, baseURL: `${base}/publishers/google`, apiKey: "" };
  const model = providerModel.startsWith("claude")
    ? asClaude(createVertexAnthropic(claude)(providerModel), line)
    : createVertex(gemini)(providerModel);
  return wrapLanguageModel({ model, middleware: signInFirst(authClient) });
};

/** Left to the library, a refused sign-in could not be told from a broken connection. */
function signInFirst(client: JWT): LanguageModelMiddleware {
  return {
    specificationVersion: "v3",
    async wrapStream({ doStream }) {
      await client.getAccessToken().catch((cause: unknown) => {
        throw new ModelFault(signInFault(cause), { cause });
      });
      return doStream();
    },
  };
}

function signInFault(error: unknown): Fault {
  // Nothing was sent, because the private key could not sign.
  if (!(error instanceof gaxios.GaxiosError)) return { kind: "bad_key" };
  const { status, message } = error;
  if (!status) return { kind: "unreachable", cause: explainNetworkFault(error) };
  // Only Google's own error, so that a key file cannot be used to read some other server's pages.
  const said = message.startsWith("invalid_") ? message : undefined;
  return { kind: status === 400 ? "bad_key" : kindOfStatus(status), status, said };
}

/** Kept, since it holds its token until that expires. */
function signInAs(account: ServiceAccount): JWT {
  // The library asks Google's public address, whatever the file says, and knows no private CA.
  const fetchImplementation: typeof fetch = async (_url, init) =>
    outboundFetch(account.token_uri, { ...init, redirect: "manual" });
  return processWide(
    `google ${sha256(JSON.stringify(account))}`,
    () =>
      new JWT({
        email: account.client_email,
        key: account.private_key,
        scopes: "https://www.googleapis.com/auth/cloud-platform",
        transporterOptions: { fetchImplementation, timeout: 30_000 },
      }),
  );
}
