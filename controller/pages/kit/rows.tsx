// Rows of a list of settings or powers.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./icons";
import { Sheet } from "./sheet";

export interface RowProps {
  icon: IconName;
  label: string;
  text?: string;
}

export function RowWords({ label, text }: { label: ComponentChildren; text?: string }) {
  return (
    <span class="row-words">
      <strong>{label}</strong>
      {text && <small>{text}</small>}
    </span>
  );
}

export function ActionRow(
  props: RowProps & {
    /** It opens a sheet. */
    opens?: boolean;
    /** It has an arrow, as one that `opens` does. */
    leads?: boolean;
    disabled?: boolean;
    onClick: () => void;
  },
) {
  return (
    <button
      type="button"
      class="row"
      aria-haspopup={props.opens ? "dialog" : undefined}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
      <RowWords label={props.label} text={props.text} />
      {(props.opens || props.leads) && <Icon name="next" />}
    </button>
  );
}

export function SheetRow(props: RowProps & { children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ActionRow {...props} opens onClick={() => setOpen(true)} />
      {open && (
        <Sheet title={props.label} onClose={() => setOpen(false)}>
          {props.children}
        </Sheet>
      )}
    </>
  );
}
