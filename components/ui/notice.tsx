import { clsx } from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const TONES = {
  neutral: { Icon: Info, box: "bg-sunken", icon: "text-muted" },
  success: { Icon: CircleCheck, box: "bg-accent-soft", icon: "text-accent" },
  warning: { Icon: TriangleAlert, box: "bg-warning-soft", icon: "text-warning" },
  danger: { Icon: CircleAlert, box: "bg-danger-soft", icon: "text-danger" },
};

interface NoticeProps {
  tone?: keyof typeof TONES;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = "neutral", action, className, children }: NoticeProps): ReactNode {
  const { Icon, box, icon } = TONES[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={clsx(
        "flex flex-wrap items-center gap-x-4 gap-y-2 rounded-lg px-3.5 py-2.5",
        box,
        className,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2.5">
        <Icon className={clsx("mt-0.5", icon)} />
        <div className="min-w-0 wrap-break-word">{children}</div>
      </div>
      {action && <div className="flex flex-wrap gap-2">{action}</div>}
    </div>
  );
}

export function Warnings({ of: warnings }: { of: string[] }): ReactNode {
  return warnings.map((warning, index) => (
    <Notice key={index} tone="warning">
      {warning}
    </Notice>
  ));
}
