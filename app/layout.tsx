import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Toaster } from "sonner";
import { FindingsHost } from "@/components/capture/findings-host";
import { TimeZoneCookie } from "@/components/shell/time-zone-cookie";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Deskbook", template: "%s · Deskbook" },
  robots: { index: false },
  icons: {
    icon: [{ url: "/favicon.ico", sizes: "32x32" }, "/icon.svg"],
    apple: "/apple-touch-icon.png",
  },
  manifest: "/manifest.webmanifest",
};

// Every page depends on who is asking.
export const dynamic = "force-dynamic";

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        {children}
        <FindingsHost />
        <TimeZoneCookie />
        <Toaster
          theme="system"
          // An open dialog turns off pointer events for everything outside it.
          className="pointer-events-auto"
          toastOptions={{ className: "border-line! bg-surface! font-sans text-ink!" }}
        />
      </body>
    </html>
  );
}
