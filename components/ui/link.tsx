// eslint-disable-next-line no-restricted-imports -- This is the wrapper that the rule asks for.
import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/**
 * Every page is rendered for the person who asks, so none can be fetched ahead. Next would still
 * send two requests for each link in view.
 */
export function Link(props: Omit<ComponentProps<typeof NextLink>, "prefetch">): ReactNode {
  return <NextLink {...props} prefetch={false} />;
}
