import "server-only";

// What an operation is written with.
export * from "@/lib/server/audit/audit-action";
export * from "./define";
export * from "./inputs";
export * from "./outputs";
export * from "./paging";
