"use client";

import { clsx } from "clsx";
import { Component, memo, type ReactNode } from "react";
import ReactMarkdown, { type Components, type Options } from "react-markdown";
import remarkGfm from "remark-gfm";
import { asWritten } from "@/lib/core/output-formats/as-written";
import { useHydrated } from "./use-hydrated";

/** Longer text is rendered in the browser only, so that one page cannot hold up the server. */
const SERVER_RENDER_LIMIT = 20_000;

// One tilde means "about" far more often than it strikes anything out.
const PLUGINS: NonNullable<Options["remarkPlugins"]> = [
  [remarkGfm, { singleTilde: false }],
  asWritten,
];

// react-markdown already shows raw HTML as text and empties script URLs.
const INERT: Components = {
  // The page has its own h1.
  h1: "h2",
  h2: "h3",
  h3: "h4",
  h4: "h5",
  h5: "h6",
  // Fetching an image would tell a third party what is being read.
  img: ({ alt }) => <em>[Image{alt && `: ${alt}`}]</em>,
  a: ({ href = "", children }) =>
    /^(https?|mailto):/i.test(href) ? (
      <a href={href} target="_blank" rel="noreferrer nofollow">
        {children}
      </a>
    ) : (
      children
    ),
  input: ({ checked }) => (
    <span role="img" aria-label={checked ? "Done" : "To do"}>
      {checked ? "☑" : "☐"}
    </span>
  ),
  table: ({ children }) => (
    <div role="group" aria-label="Table" tabIndex={0} className="my-5 overflow-x-auto">
      <table>{children}</table>
    </div>
  ),
};

export interface MarkdownExtras {
  plugin?: (typeof PLUGINS)[number];
  components: Components;
}

interface MarkdownProps {
  extras?: MarkdownExtras;
  text: string;
  small?: boolean;
  /** For an answer, whose line breaks are meant. A skill's text may just be wrapped. */
  keepLines?: boolean;
}

export const Markdown = memo(function Markdown({
  text,
  small,
  keepLines,
  extras,
}: MarkdownProps): ReactNode {
  const canRender = useHydrated() || text.length <= SERVER_RENDER_LIMIT;
  const plain = <p className="whitespace-pre-wrap">{text}</p>;
  return (
    <div
      className={clsx(
        "reading prose",
        small ? "text-[15px]" : "text-[17px]",
        // Each <br> comes with a line feed, which would break the line a second time.
        keepLines && "[&_p]:whitespace-pre-line [&_p_br]:hidden",
      )}
    >
      <Fallback to={plain}>
        {canRender ? (
          <ReactMarkdown
            remarkPlugins={extras?.plugin ? [...PLUGINS, extras.plugin] : PLUGINS}
            components={{ ...INERT, ...extras?.components }}
          >
            {text}
          </ReactMarkdown>
        ) : (
          plain
        )}
      </Fallback>
    </div>
  );
});

/** Markdown nested thousands deep overflows the renderer's stack. It must not take the page too. */
class Fallback extends Component<{ to: ReactNode; children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.to : this.props.children;
  }
}
