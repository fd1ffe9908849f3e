// Restarting and switching off, and the owner's password.

import { useState } from "preact/hooks";
import { Button, Section } from "../kit/controls";
import { t } from "../kit/phrases";
import { ActionRow } from "../kit/rows";
import { Sheet } from "../kit/sheet";
import { Form, Input, NewPassword, useAction, useConfirmation } from "./acting";
import { ask, token } from "./api";
import type { Login, Overview } from "./generated";

export function Power({ has_power }: Overview) {
  const { busy, run, outcome } = useAction();
  const { confirm, sheet } = useConfirmation();
  const row = (does: string, title: string, warning: string, after?: string) => {
    const act = () => void run(() => ask("power", { does }).then(() => after));
    return { label: title, disabled: busy, onClick: () => confirm({ title, warning, act }) };
  };
  const comesBack = t("Any game is saved, and the phones come back by themselves.");
  const whenToUnplug = t("Unplug the table once the Pi's green light has stopped blinking.");
  return (
    <Section title={t("Power")}>
      <div class="rows">
        <ActionRow leads icon="again" {...row("restart", t("Restart Tilekeeper"), comesBack)} />
        {has_power && (
          <ActionRow leads icon="again" {...row("reboot", t("Restart the Pi"), comesBack)} />
        )}
        {has_power && (
          <ActionRow
            leads
            icon="plug"
            {...row("shut-down", t("Shut down"), t("Any game is saved."), whenToUnplug)}
          />
        )}
      </div>
      {outcome}
      {sheet}
    </Section>
  );
}

export function Password() {
  const [open, setOpen] = useState(false);
  const { busy, run, outcome } = useAction();
  const change = (typed: object) =>
    run(async () => {
      token.set((await ask<Login>("change-password", typed)).token);
      setOpen(false);
      return t("The password is changed, and every other login has ended.");
    });
  return (
    <Section title={t("The owner's password")}>
      <Button icon="lock" onClick={() => setOpen(true)}>
        {t("Change the password")}
      </Button>
      {open ? (
        <Sheet title={t("Change the password")} onClose={() => setOpen(false)}>
          <Form onSubmit={change}>
            <Input
              label={t("Old password")}
              name="old"
              type="password"
              autocomplete="current-password"
              required
            />
            <NewPassword />
            {outcome}
            <Button tone="primary" type="submit" disabled={busy}>
              {t("Set the password")}
            </Button>
          </Form>
        </Sheet>
      ) : (
        outcome
      )}
    </Section>
  );
}
