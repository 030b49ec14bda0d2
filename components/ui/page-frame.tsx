import clsx from "clsx";
import type { ReactNode } from "react";

interface PageFrameProps {
  title: string;
  lead?: string;
  wide?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

export function PageFrame({ title, lead, wide, actions, children }: PageFrameProps): ReactNode {
  return (
    <div
      className={clsx(
        "mx-auto w-full px-4 py-6 sm:px-8 sm:py-10",
        !wide && "max-w-5xl has-data-margin:max-w-7xl",
      )}
    >
      <header className="mb-7 flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <h1 className="min-w-0 flex-1 basis-72 font-serif text-3xl font-semibold tracking-tight wrap-anywhere">
          {title}
        </h1>
        {actions && (
          <div className="flex flex-wrap gap-2 max-sm:order-last max-sm:mt-2">{actions}</div>
        )}
        {lead && (
          <div className="w-full">
            <p className="max-w-3xl leading-relaxed wrap-anywhere text-muted">{lead}</p>
          </div>
        )}
      </header>
      {children}
    </div>
  );
}
