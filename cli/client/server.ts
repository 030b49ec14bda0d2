import { mkdir, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { z } from "zod";
import { COMMAND_LINE_AGENT } from "@/lib/core/command-line-agent";
import type { Problem } from "@/lib/core/problem";
import type { listRevisions } from "@/lib/features/library/history/list-revisions";
import type { InputOf, Operation, Page, ResultOf } from "@/lib/server/operation";
import type { Method, RouteLine } from "@/lib/server/operation/contract";
import type { Download } from "@/lib/server/operation/rest/responses";
import { outboundFetch } from "@/lib/server/outbound";
import { environment } from "@/lib/server/settings";
import { readIfPresent } from "../files";

const savedLogin = z.object({ url: z.url(), token: z.string() });

export function configFolder(): string {
  return environment().XDG_CONFIG_HOME || path.join(homedir(), ".config");
}

const loginFile = (): string => path.join(configFolder(), "deskbook", "login.json");

type AnyOperation = Operation<never, unknown>;

type ParameterIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParameterIn<Rest>
  : never;

/** An operation's routes, but for any with a parameter that its input cannot fill. */
type RouteOf<Op extends AnyOperation, Route = Op["contract"]["route"]> = Route extends RouteLine
  ? ParameterIn<Route> extends keyof InputOf<Op>
    ? Route
    : never
  : never;

type ItemOf<Op extends AnyOperation> =
  ResultOf<Op> extends { items: Iterable<infer Item> | AsyncIterable<infer Item> } ? Item : never;

/** The server's own refusal. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

/** A Deskbook's REST API, as one person. Each call is typed by an operation: `<typeof getMe>`. */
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

  /** For an operation whose result is sent as it is, in JSON, or is nothing. */
  async call<Op extends AnyOperation>(
    route: RouteOf<Op>,
    input: InputOf<Op>,
  ): Promise<ResultOf<Op>> {
    const response = await this.send(route, input);
    return (response.status === 204 ? null : await response.json()) as ResultOf<Op>;
  }

  /** Every page of a list, of either kind. */
  async all<Op extends AnyOperation>(
    route: RouteOf<Op>,
    input: InputOf<Op>,
  ): Promise<ItemOf<Op>[]> {
    const items: ItemOf<Op>[] = [];
    let cursor: string | null | undefined;
    do {
      const response = await this.send(route, { ...(input as object), limit: 200, cursor });
      const page = (await response.json()) as ItemOf<Op>[] | Page<ItemOf<Op>>;
      items.push(...(Array.isArray(page) ? page : page.items));
      cursor = Array.isArray(page)
        ? /[?&]cursor=(\w+)/.exec(response.headers.get("Link") ?? "")?.[1]
        : page.next_cursor;
    } while (cursor);
    return items;
  }

  async upload<Op extends AnyOperation>(
    route: RouteOf<Op>,
    input: Omit<InputOf<Op>, "file">,
    files: FormData,
  ): Promise<ItemOf<Op>[]> {
    const response = await this.send(route, input, files);
    return ((await response.json()) as { items: ItemOf<Op>[] }).items;
  }

  async download<Op extends Operation<never, Download>>(
    route: RouteOf<Op>,
    input: InputOf<Op>,
  ): Promise<Blob> {
    return (await this.send(route, input)).blob();
  }

  /** The digests of the revisions that the person can see, newest first. */
  async digestsOf(skill_id: string): Promise<string[]> {
    const revisions = await this.all<typeof listRevisions>("GET /user-skills/{skill_id}/versions", {
      skill_id,
    });
    return revisions.map(({ digest }) => digest);
  }

  private async send(route: RouteLine, input: object, files?: FormData): Promise<Response> {
    const [method, pattern] = route.split(" ") as [Method, string];
    const fields = new Map<string, unknown>(
      Object.entries(input).filter(([, value]) => value !== undefined),
    );
    const filled = pattern.replace(/\{(\w+)\}/g, (_parameter, name: string) => {
      const value = encodeURIComponent(String(fields.get(name)));
      fields.delete(name);
      return value;
    });
    const url = new URL(`/api/v1${filled}`, this.url);
    const isJson = method !== "GET" && !files;
    if (!isJson) for (const [name, value] of fields) url.searchParams.set(name, String(value));

    const response = await outboundFetch(url, {
      method,
      headers: {
        Authorization: `Bearer ${this.token}`,
        "User-Agent": COMMAND_LINE_AGENT,
        ...(isJson && { "Content-Type": "application/json" }),
      },
      body: isJson ? JSON.stringify(Object.fromEntries(fields)) : files,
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
}
