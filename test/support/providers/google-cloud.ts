import { generateKeyPairSync, type KeyPairKeyObjectResult, randomUUID, verify } from "node:crypto";
import { bearerOf, type Fault, type Incoming, refuse, type Service } from "./protocol";

// What Google's services share: their errors, and the tokens of a service account.

export const VERTEX_PLACE = "/v1(?:beta1)?/projects/[^/]+/locations/[^/]+";

const STATUSES: Record<number, string> = {
  400: "INVALID_ARGUMENT",
  401: "UNAUTHENTICATED",
  403: "PERMISSION_DENIED",
  404: "NOT_FOUND",
  429: "RESOURCE_EXHAUSTED",
  503: "UNAVAILABLE",
};

export function googleError({ status: code, message, fields }: Fault): { body: object } {
  return { body: { error: { code, message, status: STATUSES[code] ?? "INTERNAL", ...fields } } };
}

const ACCOUNT = "deskbook@fictional-project.iam.example";
const SCOPE = "https://www.googleapis.com/auth/cloud-platform";
/** Google's own library names this as the audience, wherever it posts. */
const PUBLIC_TOKEN_URI = "https://oauth2.googleapis.com/token";
const HOUR = 3600;

const issuedTokens = new Set<string | undefined>();
let madeKeys: KeyPairKeyObjectResult | undefined;
const keys = () => (madeKeys ??= generateKeyPairSync("rsa", { modulusLength: 2048 }));

/** The text of a key file, whose tokens come from this origin. */
export function serviceAccountKey(origin: string): string {
  return JSON.stringify({
    type: "service_account",
    project_id: "fictional-project",
    private_key_id: "fictional-key-id",
    private_key: keys().privateKey.export({ type: "pkcs8", format: "pem" }),
    client_email: ACCOUNT,
    token_uri: `${origin}/token`,
  });
}

export const tokenService: Service = {
  matches: ({ method, url }) => method === "POST" && url.pathname === "/token",
  answer({ text, url }) {
    const form = new URLSearchParams(text);
    if (form.get("grant_type") !== "urn:ietf:params:oauth:grant-type:jwt-bearer") {
      refuse("Invalid grant_type.", 400, { error: "unsupported_grant_type" });
    }
    checkAssertion(form.get("assertion") ?? "", url.href);
    const access_token = `ya29.${randomUUID()}`;
    issuedTokens.add(access_token);
    return { access_token, expires_in: HOUR - 1, token_type: "Bearer" };
  },
  errorOf: ({ message, fields }) => ({
    body: { error: "invalid_grant", error_description: message, ...fields },
  }),
};

function checkAssertion(jwt: string, address: string): void {
  const [header = "", payload = "", signature = ""] = jwt.split(".");
  const bytes = (part: string) => Buffer.from(part, "base64url");
  const signed = Buffer.from(`${header}.${payload}`);
  if (!verify("sha256", signed, keys().publicKey, bytes(signature))) {
    refuse("Invalid JWT Signature.");
  }
  if (JSON.parse(bytes(header).toString()).alg !== "RS256") refuse("Invalid JWT algorithm.");

  const { iss, aud, scope = "", iat, exp } = JSON.parse(bytes(payload).toString());
  if (iss !== ACCOUNT) refuse("Invalid grant: account not found");
  if (![address, PUBLIC_TOKEN_URI].includes(aud)) refuse("Invalid JWT: Failed audience check.");
  if (!(exp > Date.now() / 1000 && exp - iat <= HOUR)) {
    refuse("Invalid JWT: Token must be a short-lived token (60 minutes).");
  }
  if (!scope.split(" ").includes(SCOPE)) {
    refuse("Invalid OAuth scope or ID token audience provided.", 400, { error: "invalid_scope" });
  }
}

export function checkAccessToken(request: Incoming): void {
  if (issuedTokens.has(bearerOf(request))) return;
  if (request.headers["x-goog-api-key"]) {
    refuse("API keys are not supported by this API. Expected OAuth2 access token.", 401);
  }
  refuse("Request had invalid authentication credentials. Expected OAuth 2 access token.", 401);
}
