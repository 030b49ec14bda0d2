import { createHash, createHmac } from "node:crypto";
import { type Incoming, refuse } from "./protocol";

export const AWS_KEYS = {
  accessKeyId: "AKIAFICTIONAL0000000",
  secretAccessKey: "fictional-secret",
};

const AUTHORIZATION =
  /^AWS4-HMAC-SHA256 Credential=(\w+)\/([^,]+), ?SignedHeaders=([^,]+), ?Signature=(\w+)$/;

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");
const hmac = (key: Buffer, text: string): Buffer => createHmac("sha256", key).update(text).digest();

/** Signature Version 4, worked out here so that the signer's library does not check itself. */
export function checkAwsSignature({ method, url, headers, text }: Incoming): void {
  const [, keyId, scope, names, signature] = AUTHORIZATION.exec(headers.authorization ?? "") ?? [];
  if (!scope || !names) refuse("Missing Authentication Token", 403);
  if (keyId !== AWS_KEYS.accessKeyId) {
    refuse("The security token included in the request is invalid.", 403);
  }
  if (!/^\d{8}\/[a-z]+(?:-[a-z]+)+-\d\/bedrock\/aws4_request$/.test(scope)) {
    refuse("Credential should be scoped to a valid region and the service 'bedrock'.", 403);
  }

  const canonicalRequest = [
    method,
    url.pathname.split("/").map(encodeURIComponent).join("/"),
    url.search.slice(1),
    ...names.split(";").map((name) => `${name}:${headers[name]}`),
    "",
    names,
    sha256(text),
  ].join("\n");
  const toSign = ["AWS4-HMAC-SHA256", headers["x-amz-date"], scope, sha256(canonicalRequest)];
  const key = scope.split("/").reduce(hmac, Buffer.from(`AWS4${AWS_KEYS.secretAccessKey}`));
  if (hmac(key, toSign.join("\n")).toString("hex") !== signature) {
    refuse("The request signature we calculated does not match the signature you provided.", 403);
  }
}
