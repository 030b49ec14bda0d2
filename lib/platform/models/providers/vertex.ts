import { createVertex } from "@ai-sdk/google-vertex";
import { createVertexAnthropic } from "@ai-sdk/google-vertex/anthropic";
import { JWT } from "google-auth-library";
import { outboundFetch } from "../../outbound";
import { processWide } from "../../process-wide";
import { sha256 } from "../../secrets";
import { ModelFault } from "../faults";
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
  const settings = { ...place, fetch, googleAuthOptions: { authClient: signInAs(account) } };
  if (providerModel.startsWith("claude")) {
    const baseURL = `${base}/publishers/anthropic/models`;
    return asClaude(createVertexAnthropic({ ...settings, baseURL })(providerModel), line);
  }
  const baseURL = `${base}/publishers/google`;
  return createVertex({ ...settings, baseURL, apiKey: "" })(providerModel);
};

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
