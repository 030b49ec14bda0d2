import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui";

// Shown inside the app's frame where a page has one, and on their own where it has not.

export const NOT_FOUND = {
  title: "Page not found",
  lead: "This page does not exist, or it has not been shared with you. If a colleague sent the link, ask them for access.",
};

export const FORBIDDEN = {
  title: "You cannot open this page",
  lead: "It needs a role that you do not have. A skill’s owner can make you an editor of it, and an admin can change your account’s role.",
};

export function LibraryLink(): ReactNode {
  return <ButtonLink href="/skills">Go to the library</ButtonLink>;
}
