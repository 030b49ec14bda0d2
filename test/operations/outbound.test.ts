import { Agent } from "undici";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findTip } from "@/lib/server/git";
import { outboundRouter } from "@/lib/server/outbound";
import { NEEDS_PROXY, startProxy, startTlsFront } from "@/test/support/firm-network";
import { startGitServer } from "@/test/support/git-server";
import { admin } from "./deployment";
import { chatOf, model } from "./scripted-chat";

const me = await admin.newPerson();

async function ask() {
  model.always("Hello");
  const { body } = await (await chatOf(me)).say("Hi");
  return body.message?.content ?? body.detail;
}

async function started<Server extends { stop(): unknown }>(starting: Promise<Server>) {
  const server = await starting;
  onTestFinished(async () => void (await server.stop()));
  return server;
}

test("a private authority is trusted once it is named, and until then the cause is given", async () => {
  const front = await started(startTlsFront(model.url));
  vi.stubEnv("OPENAI_BASE_URL", front.url);
  expect(await ask()).toMatch(/certificate is not trusted.*NODE_EXTRA_CA_CERTS/);
  vi.stubEnv("NODE_EXTRA_CA_CERTS", front.caFile);
  expect(await ask()).toBe("Hello");
});

describe("through a real proxy", NEEDS_PROXY, () => {
  test("goes a model call over http, unless NO_PROXY names the host", async () => {
    const proxy = await started(startProxy());
    vi.stubEnv("HTTP_PROXY", proxy.url);
    vi.stubEnv("NO_PROXY", "127.0.0.1");
    expect(await ask()).toBe("Hello");
    expect(proxy.requests()).toEqual([]);
    vi.stubEnv("NO_PROXY", "");
    expect(await ask()).toBe("Hello");
    await expect.poll(proxy.requests).toContain(`POST ${model.url}/chat/completions`);
  });

  test("goes a model call over https, and a wrong password is blamed on the proxy", async () => {
    const [proxy, front] = [await started(startProxy()), await started(startTlsFront(model.url))];
    vi.stubEnv("OPENAI_BASE_URL", front.url);
    vi.stubEnv("NODE_EXTRA_CA_CERTS", front.caFile);
    vi.stubEnv("HTTPS_PROXY", proxy.url.replace("fictional", "mistyped"));
    expect(await ask()).toMatch(/The proxy refused the connection/);
    vi.stubEnv("HTTPS_PROXY", proxy.url);
    expect(await ask()).toBe("Hello");
    await expect.poll(proxy.requests).toContain(`CONNECT ${new URL(front.url).host}`);
  });

  test("goes git", async () => {
    const [proxy, repository] = [await started(startProxy()), await started(startGitServer())];
    const commit = repository.commit({ "README.md": "Skills" });
    vi.stubEnv("HTTP_PROXY", proxy.url);
    const remote = { url: repository.url, branch: "", token: null };
    expect(await findTip(remote, new AbortController().signal)).toMatchObject({ commit });
    await expect.poll(proxy.requests).toContain(`POST ${repository.url}/git-upload-pack`);
  });
});

test("a model on this machine is never reached by way of another", () => {
  vi.stubEnv("HTTP_PROXY", "proxy.example.test:3128");
  const isDirect = (url: string) => outboundRouter()(new URL(url)) instanceof Agent;
  expect(["http://localhost:11434", "http://127.0.0.1", "http://[::1]"].every(isDirect)).toBe(true);
  expect(isDirect("http://models.example.test")).toBe(false);
});

test.each([
  ["HTTPS_PROXY", "http://", /HTTPS_PROXY must be an address/],
  ["NODE_EXTRA_CA_CERTS", "no-such-file.pem", /NODE_EXTRA_CA_CERTS names cannot be read/],
])("%s=%s is refused by name", (name, value, message) => {
  vi.stubEnv(name, value);
  expect(outboundRouter).toThrow(message);
});
