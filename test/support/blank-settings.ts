/**
 * Empty, not absent, so that neither a developer's shell nor their .env file can bring a real
 * database or API key into a test.
 */
export const BLANK_SETTINGS = {
  DATABASE_URL: "",
  DESKBOOK_SECRET: "",
  DESKBOOK_URL: "",
  DESKBOOK_HOST: "",
  DESKBOOK_ADMIN_EMAIL: "",
  DESKBOOK_ADMIN_PASSWORD: "",
  DESKBOOK_COMMUNITY_DIRS: "",
  DESKBOOK_MODEL: "",
  DESKBOOK_MODEL_TIER: "",
  DESKBOOK_MODEL_CONTEXT: "",
  DESKBOOK_MODEL_TOOLS: "",
  DESKBOOK_MODEL_TIMEOUT: "",
  OPENAI_BASE_URL: "",
  OPENAI_API_KEY: "",
  ANTHROPIC_BASE_URL: "",
  ANTHROPIC_API_KEY: "",
};
