import { randomUUID } from "node:crypto";

export const PASSWORD = "a fictional pass phrase";
export const ADMIN = { email: "admin@example.test", password: PASSWORD };

type Transport = (request: Request) => Promise<Response>;

type Files = Record<string, string | Uint8Array>;

export interface Reply {
  status: number;
  headers: Headers;
  body: Awaited<ReturnType<Response["json"]>>;
}

/** One person's way into the REST API, in this process or over HTTP. */
export class ApiClient {
  id = "";
  email = "";
  token = "";

  constructor(
    private readonly origin: string,
    private readonly transport: Transport = fetch,
  ) {}

  get = (path: string) => this.send("GET", path);
  post = (path: string, body?: unknown) => this.send("POST", path, body);
  put = (path: string, body: unknown) => this.send("PUT", path, body);
  patch = (path: string, body: unknown) => this.send("PATCH", path, body);
  delete = (path: string) => this.send("DELETE", path);

  raw(method: string, path: string, body?: string, more = {}): Promise<Response> {
    const headers = {
      Authorization: `Bearer ${this.token}`,
      "Content-Type": "application/json",
      ...more,
    };
    return this.transport(new Request(`${this.origin}/api/v1${path}`, { method, headers, body }));
  }

  /** Uploads files, by name, to the import route. */
  upload(files: Files, query = "", headers = {}): Promise<Response> {
    return this.sendFiles(`/imports?${query}`, files, headers);
  }

  /** Uploads a document. */
  async attach(name: string, content: Files[string]): Promise<{ id: string }> {
    const response = await this.sendFiles("/files", { [name]: content });
    if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
    return response.json();
  }

  sendFiles(path: string, files: Files, headers = {}): Promise<Response> {
    const body = new FormData();
    for (const [name, content] of Object.entries(files)) {
      body.append("file", new Blob([Buffer.from(content)]), name);
    }
    const init = {
      method: "POST",
      body,
      headers: { Authorization: `Bearer ${this.token}`, ...headers },
    };
    return this.transport(new Request(`${this.origin}/api/v1${path}`, init));
  }

  async send(method: string, path: string, body?: unknown): Promise<Reply> {
    const response = await this.raw(method, path, JSON.stringify(body));
    const { status, headers } = response;
    return { status, headers, body: status === 204 ? null : await response.json() };
  }

  /** For set-up, where a refusal is a mistake in the test. */
  async must(method: string, path: string, body?: unknown): Promise<Reply["body"]> {
    const reply = await this.send(method, path, body);
    if (reply.status >= 400) throw new Error(`${method} ${path}: ${JSON.stringify(reply.body)}`);
    return reply.body;
  }

  async signIn(account: { email: string; password: string }): Promise<ApiClient> {
    const { access_token, user } = await this.must("POST", "/auth/login", account);
    const client = new ApiClient(this.origin, this.transport);
    return Object.assign(client, { token: access_token, id: user.id, email: user.email });
  }

  /** The same person, through a new API token. */
  async newToken(settings = {}): Promise<ApiClient> {
    const { token } = await this.must("POST", "/tokens", { name: "Example program", ...settings });
    return Object.assign(new ApiClient(this.origin, this.transport), { token, id: this.id });
  }

  /** As an admin: makes an account, and signs it in. */
  async newPerson(display_name = "Example Person", role = "member"): Promise<ApiClient> {
    const account = { email: `${unique("person")}@example.test`, password: PASSWORD };
    await this.must("POST", "/admin/users", { ...account, display_name, role });
    return this.signIn(account);
  }

  /** As an admin: makes a team, and returns its id. */
  async newTeam(
    people: { admins?: ApiClient[]; members?: ApiClient[] },
    name = "Example Team",
  ): Promise<string> {
    const { id } = await this.must("POST", "/admin/teams", { slug: unique("team"), name });
    for (const role of ["admin", "member"] as const) {
      for (const person of people[`${role}s`] ?? []) {
        await this.must("POST", `/admin/teams/${id}/members`, { user_id: person.id, role });
      }
    }
    return id;
  }

  newSkill(fields: object = {}): Promise<Reply["body"]> {
    return this.must("POST", "/user-skills", "source" in fields ? fields : skillFields(fields));
  }

  share(skill: { id: string }, grantee: object, role = "viewer"): Promise<{ id: string }> {
    return this.must("PUT", `/user-skills/${skill.id}/shares`, { grantee, role });
  }

  get asGrantee(): object {
    return { type: "user", id: this.id };
  }
}

export function unique(prefix: string): string {
  return `${prefix}-${randomUUID().slice(0, 8)}`;
}

export function skillFields(overrides: object = {}): object {
  return {
    slug: unique("skill"),
    display_name: "Example Skill",
    description: "Does a fictional task.",
    body: "Follow the fictional playbook.\n",
    ...overrides,
  };
}
