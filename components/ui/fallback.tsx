import { Component, type ReactNode } from "react";

/** Markdown nested thousands deep overflows the renderer's stack. It must not take the page too. */
export class Fallback extends Component<{ to: ReactNode; children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.to : this.props.children;
  }
}
