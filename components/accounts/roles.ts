import type { UserView } from "@/lib/features/identity/accounts/user";

export const ROLES = ["member", "admin", "auditor"] as const;

export const ROLE_DESCRIPTIONS: Record<UserView["role"], string> = {
  member: "Writes, shares and uses skills.",
  admin: "Works like a member, manages people and teams, and reads the audit log.",
  auditor: "Works like a member, and reads the audit log.",
};
