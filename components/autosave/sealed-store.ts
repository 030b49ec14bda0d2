// Values that outlive the tab, encrypted with a key that is never stored here. A browser offers the
// cache, the cipher and the locks only over HTTPS and on localhost.

const CACHE = "deskbook-offline";
const NONCE_BYTES = 12;

export async function putSealed(name: string, value: unknown, key: string): Promise<void> {
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const plain = new TextEncoder().encode(JSON.stringify(value));
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await aesKey(key), plain);
  await (await caches.open(CACHE)).put(`/${name}`, new Response(new Blob([iv, sealed])));
}

/** Null if it has gone, or is someone else's. */
export async function readSealed<Value>(name: string, key: string): Promise<Value | null> {
  const stored = await (await caches.match(`/${name}`, { cacheName: CACHE }))?.arrayBuffer();
  if (!stored) return null;
  const [iv, sealed] = [stored.slice(0, NONCE_BYTES), stored.slice(NONCE_BYTES)];
  const plain = await crypto.subtle
    .decrypt({ name: "AES-GCM", iv }, await aesKey(key), sealed)
    .catch(() => null);
  return plain && (JSON.parse(new TextDecoder().decode(plain)) as Value);
}

export async function removeSealed(name: string): Promise<void> {
  await (await caches.open(CACHE)).delete(`/${name}`);
}

export async function sealedNames(): Promise<string[]> {
  if (!isSecureContext || !(await caches.has(CACHE))) return [];
  const requests = await (await caches.open(CACHE)).keys();
  return requests.map(({ url }) => new URL(url).pathname.slice(1));
}

function aesKey(base64: string): Promise<CryptoKey> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return crypto.subtle.importKey("raw", bytes, "AES-GCM", false, ["encrypt", "decrypt"]);
}
