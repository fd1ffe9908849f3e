// What every control on the page needs: to wait for the table, and to say how it went.

import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../kit/phrases";
import { ConfirmSheet } from "../kit/sheet";
import { Refusal } from "./api";

/** `run` does one thing at a time. A sentence that its work returns is shown as `outcome`. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [said, setSaid] = useState({ words: "", failed: false });
  const run = async (work: () => Promise<unknown>) => {
    if (busy) return;
    setBusy(true);
    setSaid({ words: "", failed: false });
    try {
      const words = await work();
      if (typeof words === "string") setSaid({ words, failed: false });
    } catch (error) {
      const silence = t("The table did not answer. Check that this phone is on its Wi-Fi.");
      setSaid({ words: error instanceof Refusal ? error.message : silence, failed: true });
    }
    setBusy(false);
  };
  return { busy, run, failed: said.failed, outcome: said.words && <Outcome {...said} /> };
}

function Outcome({ words, failed }: { words: string; failed: boolean }) {
  const note = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => note.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={note}>
      <Note bad={failed}>{words}</Note>
    </div>
  );
}

export function Note({ bad, children }: { bad?: boolean; children: ComponentChildren }) {
  return (
    <p role={bad ? "alert" : "status"} class={bad ? "note bad" : "note"}>
      {children}
    </p>
  );
}

/** Hands `onSubmit` what was typed, by each field's name. */
export function Form(props: {
  onSubmit: (typed: Record<string, string>) => void;
  children: ComponentChildren;
}) {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        props.onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as never);
      }}
    >
      {props.children}
    </form>
  );
}

type InputProps = InputHTMLAttributes<HTMLInputElement> & { label: string; help?: string };

export function Input({ label, help, ...rest }: InputProps) {
  return (
    <label class="labelled">
      <strong>{label}</strong>
      <input class="field" autocapitalize="none" spellcheck={false} {...rest} />
      {help && <small>{help}</small>}
    </label>
  );
}

export function NewPassword() {
  return (
    <Input
      label={t("New password")}
      help={t("At least 8 characters.")}
      name="password"
      type="password"
      autocomplete="new-password"
      required
    />
  );
}

export interface Doubt {
  /** Also the words on the button that goes ahead. */
  title: string;
  warning: string;
  act: () => void;
}

/** `confirm` opens `sheet`, which asks before something that disturbs the table. */
export function useConfirmation() {
  const [doubt, confirm] = useState<Doubt | null>(null);
  const close = () => confirm(null);
  const goAhead = () => {
    close();
    doubt?.act();
  };
  const sheet = doubt && (
    <ConfirmSheet title={doubt.title} verb={doubt.title} onConfirm={goAhead} onClose={close}>
      <p>{doubt.warning}</p>
    </ConfirmSheet>
  );
  return { confirm, sheet };
}
