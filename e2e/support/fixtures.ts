import { test as base, expect, type Page } from "@playwright/test";
import { ADMIN, ApiClient, PASSWORD } from "@/test/support/api-client";
import { npmStart } from "@/test/support/launch";
import { type ScriptedModel, startScriptedModel } from "@/test/support/scripted-model";
import { sessionCookie } from "@/test/support/session-cookie";
import { isolatedSettings } from "@/test/support/template-database";

export interface Deskbook {
  url: string;
  /** What `npm start` printed. */
  output: string;
  model: ScriptedModel;
  databaseUrl: string | undefined;
  stop(): Promise<void>;
}

export const WITH_ADMIN = {
  DESKBOOK_ADMIN_EMAIL: ADMIN.email,
  DESKBOOK_ADMIN_PASSWORD: ADMIN.password,
};

/** The production build, on an empty database, connected to a scripted model. */
export async function startDeskbook(settings: Record<string, string> = {}): Promise<Deskbook> {
  const model = await startScriptedModel();
  const isolated = await isolatedSettings();
  const app = npmStart({
    ...isolated,
    OPENAI_BASE_URL: model.url,
    DESKBOOK_MODEL: "scripted-model",
    DESKBOOK_WORKSPACES: "true",
    ...settings,
  });
  const url = await app.ready();
  return {
    url,
    output: app.output(),
    model,
    databaseUrl: settings.DATABASE_URL ?? isolated.DATABASE_URL,
    stop: () => app.stop().finally(model.stop),
  };
}

interface TestFixtures {
  /** Opens a browser of its own, signed out. An uncaught error or a breach of the CSP fails the test. */
  openBrowser: (baseURL?: string) => Promise<Page>;
  /** Opens a browser of its own, signed in as this person, on a blank page. */
  browseAs: (person: ApiClient) => Promise<Page>;
  /** A new member. */
  me: ApiClient;
  model: ScriptedModel;
}

export const test = base.extend<TestFixtures, { deskbook: Deskbook; admin: ApiClient }>({
  deskbook: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const deskbook = await startDeskbook(WITH_ADMIN);
      await use(deskbook);
      await deskbook.stop();
    },
    { scope: "worker" },
  ],
  admin: [
    async ({ deskbook }, use) => use(await new ApiClient(deskbook.url).signIn(ADMIN)),
    { scope: "worker" },
  ],
  me: async ({ admin }, use) => use(await admin.newPerson("Example Attorney")),
  model: async ({ deskbook }, use) => {
    deskbook.model.reset();
    await use(deskbook.model);
  },
  openBrowser: async ({ browser }, use) => {
    const errors: Error[] = [];
    await use(async (baseURL) => {
      const context = await browser.newContext({ baseURL });
      context.on("weberror", (failure) => errors.push(failure.error()));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) errors.push(Error(message.text()));
      });
      return context.newPage();
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors).toEqual([]);
  },
  browseAs: async ({ openBrowser, deskbook }, use) =>
    use(async (person) => {
      const page = await openBrowser(deskbook.url);
      await page.context().addCookies([{ ...(await sessionCookie(person)), url: deskbook.url }]);
      return page;
    }),
});

export async function signIn(page: Page, email: string, password = PASSWORD): Promise<void> {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
}
