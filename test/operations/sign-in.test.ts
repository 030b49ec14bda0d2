import { TOTP } from "otpauth";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { issueResetLinkAsOperator } from "@/lib/features/identity/accounts/issue-reset-link";
import { markWith } from "@/lib/features/identity/accounts/known-browser";
import { resetPassword } from "@/lib/features/identity/accounts/reset-password";
import { signInBrowser } from "@/lib/features/identity/accounts/sign-in";
import { database } from "@/lib/server/database";
import { type ApiClient, PASSWORD } from "@/test/support/api-client";
import { actionsOn, admin, anonymous } from "./deployment";

const NEW_PASSWORD = "another fictional phrase";

const logIn = ({ email }: { email: string }, more = {}) =>
  anonymous.post("/auth/login", { email, password: PASSWORD, ...more });
const works = async (client: ApiClient) => (await client.get("/users/me")).status === 200;
const reset = (url: string) =>
  resetPassword(
    { actor: null, requestId: "test" },
    { token: url.split("/").at(-1)!, password: NEW_PASSWORD },
  );

function travel(minutes: number): void {
  vi.setSystemTime(Date.now() + minutes * 60_000);
  onTestFinished(() => void vi.useRealTimers());
}

async function withTwoStep() {
  const person = await admin.newPerson();
  const { secret } = await person.must("POST", "/users/me/two-step", { password: PASSWORD });
  const codeIn = (steps: number) =>
    new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });
  const { recovery_codes } = await person.must("POST", "/users/me/two-step/confirm", {
    code: codeIn(0),
  });
  return { person, secret, codeIn, recovery: recovery_codes as string[] };
}

describe("throttling", () => {
  test("allows ten guesses however they are sent, and only for a quarter of an hour", async () => {
    const person = await admin.newPerson();
    for (const target of [person, { email: "nobody@example.test" }]) {
      const guesses = Array.from({ length: 14 }, (_, n) => logIn(target, { password: `no ${n}` }));
      const statuses = (await Promise.all(guesses)).map(({ status }) => status);
      expect(statuses.sort()).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
    }
    const locked = await logIn(person);
    expect(locked.body.code).toBe("rate_limited");
    expect(Number(locked.headers.get("Retry-After"))).toBeGreaterThan(800);

    travel(16);
    expect((await logIn(person)).status).toBe(200);
  });

  test("a stranger's guesses do not reach a browser that has signed in before", async () => {
    const [person, other] = [await admin.newPerson(), await admin.newPerson()];
    const from = (browser_mark: string | undefined, password = PASSWORD) =>
      signInBrowser(
        { actor: null, requestId: "test" },
        { email: person.email, password, browser_mark },
      ).then(
        () => 200,
        ({ problem }) => problem.status,
      );
    const mark = markWith(markWith(undefined, person.id), other.id);
    for (let guess = 0; guess < 10; guess++) await from(undefined, "no");

    expect(await from(mark)).toBe(200);
    for (const unknown of [undefined, person.id, markWith(undefined, other.id)]) {
      expect(await from(unknown)).toBe(429);
    }
    await person.must("POST", "/users/me/two-step", { password: PASSWORD });

    for (let guess = 0; guess < 10; guess++) expect(await from(mark, "no")).toBe(401);
    expect(await from(mark)).toBe(429);
  });

  test("counts guesses at a code and at a password change, and a right password resets nothing", async () => {
    const { person, recovery } = await withTwoStep();
    for (let round = 0; round < 5; round++) {
      await logIn(person, { code: "not a code" });
      await logIn(person);
      await person.put("/users/me/password", { password: "no", new_password: NEW_PASSWORD });
    }
    expect((await logIn(person, { code: recovery[0] })).status).toBe(429);
  });
});

describe("two-step sign-in", () => {
  test("changes nothing until a code confirms it, and stores no secret in the clear", async () => {
    const person = await admin.newPerson();
    await person.must("POST", "/users/me/two-step", { password: PASSWORD });
    expect((await person.post("/users/me/two-step/confirm", { code: "x" })).status).toBe(422);
    expect((await logIn(person)).status).toBe(200);

    const { secret, recovery } = await withTwoStep();
    const stored = JSON.stringify(await database().secondFactor.findMany());
    expect(stored).not.toContain(secret);
    expect(stored).not.toContain(recovery[0]!.replaceAll("-", ""));
  });

  test("needs a code at the REST door too, and takes each code once", async () => {
    const { person, codeIn, recovery } = await withTwoStep();
    expect((await logIn(person)).body).toMatchObject({ status: 401, code: "code_required" });
    expect((await logIn(person, { code: codeIn(3) })).body.code).toBe("invalid_code");

    for (const code of [codeIn(1), ` ${recovery[0]!.toUpperCase()}`]) {
      const twice = await Promise.all([logIn(person, { code }), logIn(person, { code })]);
      expect(twice.map(({ status }) => status).sort()).toEqual([200, 401]);
    }
    expect(await person.must("GET", "/users/me/security")).toMatchObject({
      recovery_codes_left: 9,
    });
  });

  test("cannot be replaced or turned off without a code", async () => {
    const { person, recovery } = await withTwoStep();
    const post = (path: string, code?: string) =>
      person.post(`/users/me/two-step${path}`, { password: PASSWORD, code });
    for (const path of ["", "/recovery-codes", "/turn-off"]) {
      expect((await post(path)).body.code).toBe("code_required");
    }
    const renewed = (await post("/recovery-codes", recovery[0])).body.recovery_codes;
    expect((await post("/turn-off", recovery[1])).body.code).toBe("invalid_code");
    expect((await post("/turn-off", renewed[0])).status).toBe(204);
    expect((await logIn(person)).status).toBe(200);
  });
});

describe("passwords", () => {
  test("a change needs the old one, and ends the other sign-ins but no token", async () => {
    const person = await admin.newPerson();
    const elsewhere = await anonymous.signIn({ email: person.email, password: PASSWORD });
    const program = await person.newToken();
    const change = (password: string) =>
      person.put("/users/me/password", { password, new_password: NEW_PASSWORD });

    expect((await change("no")).body.errors).toMatchObject([{ field: "password" }]);
    expect((await change(PASSWORD)).status).toBe(204);
    expect(await Promise.all([person, elsewhere, program].map(works))).toEqual([true, false, true]);
    expect((await logIn(person)).status).toBe(401);
    expect((await logIn(person, { password: NEW_PASSWORD })).status).toBe(200);
  });

  test("a reset link works once, ends every credential and leaves the second step", async () => {
    const { person } = await withTwoStep();
    const program = await person.newToken();
    const issue = async () =>
      (await admin.must("POST", `/admin/users/${person.id}/reset-link`)).reset_url;
    const [replaced, url] = [await issue(), await issue()];

    await expect(reset(replaced)).rejects.toThrow("expired");
    const twice = await Promise.allSettled([reset(url), reset(url)]);
    expect(twice.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await Promise.all([person, program].map(works))).toEqual([false, false]);
    expect((await logIn(person, { password: NEW_PASSWORD })).body.code).toBe("code_required");
    expect((await admin.post(`/admin/users/${admin.id}/reset-link`)).status).toBe(409);
  });

  test("a link turns the second step off when it is used, and not before", async () => {
    const { person } = await withTwoStep();
    const link = (turnOffTwoStep: boolean) =>
      issueResetLinkAsOperator(person.email, { turnOffTwoStep });
    await link(true);
    expect((await logIn(person)).body.code).toBe("code_required");
    await reset(await link(false));
    expect((await logIn(person, { password: NEW_PASSWORD })).body.code).toBe("code_required");

    await reset(await link(true));
    expect((await actionsOn(person.id)).slice(-3)).toEqual([
      "auth.reset_link_issued",
      "auth.password_reset",
      "auth.two_step_turned_off",
    ]);
    expect((await logIn(person, { password: NEW_PASSWORD })).status).toBe(200);
  });

  test("a link lasts a day, and then has changed nothing", async () => {
    const { person } = await withTwoStep();
    const url = await issueResetLinkAsOperator(person.email, { turnOffTwoStep: true });
    travel(24 * 60 + 1);
    await expect(reset(url)).rejects.toThrow("expired");
    expect((await logIn(person)).body.code).toBe("code_required");
  });
});

describe("credentials", () => {
  test("a sign-in is listed, and ends on the next request when revoked", async () => {
    const person = await admin.newPerson();
    const elsewhere = await anonymous.signIn({ email: person.email, password: PASSWORD });
    const { items } = await person.must("GET", "/sign-ins");
    expect(items).toMatchObject([{ current: false }, { current: true }]);
    await person.must("DELETE", `/sign-ins/${items[0].id}`);
    expect(await works(elsewhere)).toBe(false);
  });

  test("a common password is refused, dressed up or not", async () => {
    const person = await admin.newPerson();
    const change = (new_password: string) =>
      person.send("PUT", "/users/me/password", { password: PASSWORD, new_password });
    for (const common of ["12345678", "Password1!", "SUNSHINE", "deskbook2027"]) {
      expect((await change(common)).body.detail, common).toContain("anyone would guess");
    }
    expect((await change(NEW_PASSWORD)).status).toBe(204);
  });

  test("a sign-in ends after twelve idle hours", async () => {
    const person = await admin.newPerson();
    const other = await anonymous.signIn({ email: person.email, password: PASSWORD });
    travel(11 * 60 + 50);
    expect(await works(other)).toBe(true);
    travel(20);
    expect([await works(person), await works(other)]).toEqual([false, true]);
  });

  test("a token is for writing and lasts 90 days, unless its maker says otherwise", async () => {
    const usual = await admin.newToken();
    const lasting = await admin.newToken({ scope: "full", expires_in_days: null });
    expect((await usual.get("/admin/users")).status).toBe(403);
    travel(89 * 24 * 60);
    expect(await works(usual)).toBe(true);
    travel(2 * 24 * 60);
    expect(await works(usual)).toBe(false);
    expect((await lasting.get("/admin/users")).status).toBe(200);
  });

  test("a token expires, and so does any that it made", async () => {
    const brief = await (await admin.newPerson()).newToken({ scope: "full", expires_in_days: 1 });
    const offspring = await brief.newToken();
    expect(await works(offspring)).toBe(true);
    travel(24 * 60 + 1);
    expect(await Promise.all([brief, offspring].map(works))).toEqual([false, false]);
  });

  test("an admin's token for everyday work is a member's, and makes no other", async () => {
    const everyday = await admin.newToken({ scope: "write" });
    expect((await everyday.post("/chats", {})).status).toBe(201);
    expect((await everyday.get("/admin/users")).status).toBe(403);
    expect((await everyday.post("/tokens", { name: "x" })).body.code).toBe("insufficient_scope");
  });
});

describe("an operator's stricter rules", () => {
  function turnOn(name: string, value = "true"): void {
    vi.stubEnv(name, value);
    onTestFinished(() => void vi.unstubAllEnvs());
  }

  test("confine a password sign-in until two-step is on, and spare API tokens", async () => {
    const person = await admin.newPerson();
    const program = await person.newToken();
    turnOn("DESKBOOK_REQUIRE_TWO_STEP");
    for (const refused of [
      person.get("/skills"),
      person.post("/tokens", { name: "A way round" }),
    ]) {
      expect(await refused).toMatchObject({ status: 403, body: { code: "two_step_required" } });
    }
    expect(await works(program)).toBe(true);

    const { secret } = await person.must("POST", "/users/me/two-step", { password: PASSWORD });
    expect(await works(person)).toBe(false);
    const code = new TOTP({ secret }).generate();
    await person.must("POST", "/users/me/two-step/confirm", { code });
    expect(await works(person)).toBe(true);
  });

  test("end a sign-in that has lain unused, but not one in use, nor a token", async () => {
    const idle = await admin.newPerson();
    const [busy, program] = [
      await anonymous.signIn({ email: idle.email, password: PASSWORD }),
      await idle.newToken(),
    ];
    turnOn("DESKBOOK_IDLE_MINUTES", "30");
    travel(20);
    expect(await works(busy)).toBe(true);
    travel(20);
    expect([await works(idle), await works(busy), await works(program)]).toEqual([
      false,
      true,
      true,
    ]);
    expect((await busy.must("GET", "/sign-ins")).items).toMatchObject([{ current: true }]);
  });
});
