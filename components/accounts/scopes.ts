export const SCOPES = ["read", "write", "full"] as const;

export const SCOPE_NAMES = {
  read: { label: "Read only", hint: "See and export what you can. It changes nothing." },
  write: { label: "Everyday work", hint: "Use and change skills and chats, as a member." },
  full: { label: "Everything", hint: "Also make tokens, and do whatever your role allows." },
};
