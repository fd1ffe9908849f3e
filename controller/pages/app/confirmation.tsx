// Commands that are not sent until their consequence has been read.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../kit/phrases";
import type { Command } from "../kit/protocol";
import { ActionRow, type RowProps } from "../kit/rows";
import { ConfirmSheet } from "../kit/sheet";
import { useSteady } from "./steady";
import { act } from "./toasts";

interface Question {
  /** What will happen. */
  warning: string;
  /** The label of the button that does it. */
  verb: string;
  /** Or several, sent by a function that tells whether they went through. */
  command: Command | (() => Promise<boolean>);
  /** Nothing can undo it, so the second half of a double tap must not confirm it. */
  final?: boolean;
  children?: ComponentChildren;
}

export function Confirmation(props: Question & { title: string; onClose: () => void }) {
  const { command } = props;
  const steady = useSteady(props.title);
  const confirm = async () =>
    (await (typeof command === "function" ? command() : act(command))) && props.onClose();
  return (
    <ConfirmSheet
      title={props.title}
      verb={props.verb}
      disabled={props.final && !steady}
      onConfirm={confirm}
      onClose={props.onClose}
    >
      <p>{props.warning}</p>
      {props.children}
    </ConfirmSheet>
  );
}

export function ConfirmRow(props: RowProps & Question) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ActionRow {...props} opens onClick={() => setOpen(true)} />
      {open && (
        <Confirmation
          {...props}
          title={t("{action}?", { action: props.label })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
