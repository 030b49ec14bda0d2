import { mkdir, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { z } from "zod";
import { COMMAND_LINE_AGENT } from "@/lib/core/command-line-agent";
import type { Problem } from "@/lib/core/problem";
import type { Page } from "@/lib/server/operation/paging";
import { outboundFetch } from "@/lib/server/outbound";
import { environment } from "@/lib/server/settings";
import { readIfPresent } from "../files";

const savedLogin = z.object({ url: z.url(), token: z.string() });

export function configFolder(): string {
  return environment().XDG_CONFIG_HOME || path.join(homedir(), ".config");
}

const loginFile = (): string => path.join(configFolder(), "deskbook", "login.json");

/** The server's own refusal. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

/** A Deskbook's REST API, as one person. */
export class Server {
  constructor(
    readonly url: string,
    private readonly token: string,
    readonly stopSignal: AbortSignal,
  ) {}

  /** A saved token is never sent to an address from the environment, nor the reverse. */
  static async saved(stopSignal: AbortSignal): Promise<Server> {
    const { DESKBOOK_URL: url, DESKBOOK_TOKEN: token } = environment();
    const text = token ? JSON.stringify({ url, token }) : await readIfPresent(loginFile());
    const login = savedLogin.safeParse(JSON.parse(text ?? "null")).data;
    if (!login)
      throw new Error("Run deskbook login <url> first, or set DESKBOOK_URL and DESKBOOK_TOKEN.");
    return new Server(new URL(login.url).origin, login.token, stopSignal);
  }

  async save(): Promise<string> {
    const file = loginFile();
    await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
    // The mode applies only to a new file.
    await rm(file, { force: true });
    await writeFile(file, JSON.stringify({ url: this.url, token: this.token }), { mode: 0o600 });
    return file;
  }

  /** For tidying up after Ctrl-C. */
  unstoppable(): Server {
    return new Server(this.url, this.token, AbortSignal.timeout(10_000));
  }

  async request(method: string, route: string, body?: object): Promise<Response> {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await outboundFetch(`${this.url}/api/v1${route}`, {
      method,
      headers: {
        Authorization: `Bearer ${this.token}`,
        "User-Agent": COMMAND_LINE_AGENT,
        ...(isJson && { "Content-Type": "application/json" }),
      },
      body: isJson ? JSON.stringify(body) : body,
      redirect: "error",
      signal: this.stopSignal,
    }).catch((error: Error) => {
      this.stopSignal.throwIfAborted();
      throw new Error(`${this.url} could not be reached.`, { cause: error.cause });
    });
    if (response.ok) return response;

    const problem = (await response.json().catch(() => null)) as Problem | null;
    if (!problem?.detail)
      throw new Error(`${this.url} answered ${response.status}, and not as Deskbook does.`);
    if (problem.code === "unauthenticated")
      throw new Error("The token is not valid. Run deskbook login again.");
    throw new Refused(problem);
  }

  async json<Result>(method: string, route: string, body?: object): Promise<Result> {
    return (await this.request(method, route, body)).json() as Promise<Result>;
  }

  /** Every page of a list, of either kind. */
  async all<Item>(route: string, query: Record<string, string> = {}): Promise<Item[]> {
    const items: Item[] = [];
    let cursor: string | null | undefined = "";
    do {
      const response = await this.request(
        "GET",
        `${route}?${new URLSearchParams({ ...query, limit: "200", cursor })}`,
      );
      const page = (await response.json()) as Item[] | Page<Item>;
      items.push(...(Array.isArray(page) ? page : page.items));
      cursor = Array.isArray(page)
        ? /[?&]cursor=(\w+)/.exec(response.headers.get("Link") ?? "")?.[1]
        : page.next_cursor;
    } while (cursor);
    return items;
  }

  /** The digests of the revisions that the person can see, newest first. */
  async digestsOf(skillId: string): Promise<string[]> {
    const revisions = await this.all<{ digest: string }>(`/user-skills/${skillId}/versions`);
    return revisions.map(({ digest }) => digest);
  }
}
