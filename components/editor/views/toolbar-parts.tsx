import { clsx } from "clsx";
import { Check, ChevronDown, type LucideIcon } from "lucide-react";
import { DropdownMenu, Toolbar } from "radix-ui";
import type { ReactNode } from "react";
import { buttonStyle } from "@/components/ui";

/** One tab stop; the arrow keys move along it. */
export function Tools({ children }: { children: ReactNode }): ReactNode {
  return (
    <Toolbar.Root
      aria-label="Formatting"
      className="flex flex-wrap items-center gap-0.5 border-b p-1.5"
    >
      {children}
    </Toolbar.Root>
  );
}

export function ToolDivider(): ReactNode {
  return <Toolbar.Separator className="mx-1 h-5 w-px bg-line max-sm:hidden" />;
}

interface ToolProps {
  label: string;
  Icon: LucideIcon;
  keys?: string;
  isOn?: boolean;
  onPress: () => void;
}

export function Tool({ label, Icon, keys, isOn, onPress }: ToolProps): ReactNode {
  return (
    <Toolbar.Button
      aria-label={label}
      aria-pressed={isOn}
      title={keys ? `${label} (${keys})` : label}
      // The text keeps the focus, and so a phone keeps its keyboard.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onPress}
      className={clsx(
        buttonStyle({ variant: "ghost", size: "icon" }),
        "aria-pressed:bg-accent-soft aria-pressed:text-accent",
      )}
    >
      <Icon />
    </Toolbar.Button>
  );
}

interface ToolMenuProps {
  /** Its name, where what it shows is not. */
  label?: string;
  shown: ReactNode;
  className?: string;
  onClosed: () => void;
  children: ReactNode;
}

export function ToolMenu({
  label,
  shown,
  className,
  onClosed,
  children,
}: ToolMenuProps): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <Toolbar.Button asChild>
        <DropdownMenu.Trigger
          aria-label={label}
          className={clsx(
            buttonStyle({ variant: "ghost", size: "small" }),
            "h-8! gap-1!",
            className,
          )}
        >
          {shown}
          <ChevronDown className="size-3.5!" />
        </DropdownMenu.Trigger>
      </Toolbar.Button>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (document.activeElement === document.body) onClosed();
          }}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) max-w-[min(22rem,92vw)] min-w-48 overflow-y-auto card p-1 shadow-xl outline-none"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface MenuItemProps {
  Icon?: LucideIcon;
  /** Left out for an item that is an action rather than a choice. */
  isChosen?: boolean;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({ Icon, isChosen, onSelect, children }: MenuItemProps): ReactNode {
  return (
    <DropdownMenu.Item
      role={isChosen === undefined ? "menuitem" : "menuitemradio"}
      aria-checked={isChosen}
      onSelect={onSelect}
      className="flex cursor-pointer items-center gap-2 rounded-lg px-2.5 py-1.5 wrap-anywhere outline-none data-highlighted:bg-accent-soft"
    >
      {Icon && <Icon className="text-muted" />}
      {children}
      {isChosen && <Check className="ml-auto text-accent" />}
    </DropdownMenu.Item>
  );
}

interface MenuGroupProps {
  label: string;
  /** What to say in place of the items, when there are none. */
  whenEmpty?: string;
  children: ReactNode[];
}

export function MenuGroup({ label, whenEmpty, children }: MenuGroupProps): ReactNode {
  return (
    <DropdownMenu.Group aria-label={label}>
      <DropdownMenu.Label className="px-2.5 pt-2 pb-1 eyebrow">{label}</DropdownMenu.Label>
      {children.length > 0 ? (
        children
      ) : (
        <DropdownMenu.Item disabled className="px-2.5 pb-1.5 text-[13px] text-muted">
          {whenEmpty}
        </DropdownMenu.Item>
      )}
    </DropdownMenu.Group>
  );
}
