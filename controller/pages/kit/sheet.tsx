import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button, classes, IconButton } from "./controls";
import { t } from "./phrases";
import { Store, useStore } from "./store";

/** The ids of the open sheets, the topmost last. */
export const openSheets = new Store<string[]>([]);

export function topSheet(): HTMLDialogElement | null {
  const id = openSheets.value.at(-1);
  return (id && document.getElementById(id)?.closest("dialog")) || null;
}

/** What must stay in sight and in reach while a sheet shuts off the page, such as a countdown. */
export const UrgentContext = createContext<ComponentChildren>(null);

/** A modal panel that rises from the foot of the screen. It is open for as long as it is drawn. */
export function Sheet(props: {
  title: string;
  onClose: () => void;
  /** Buttons that stay under the thumb while the rest scrolls. */
  actions?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const urgent = useContext(UrgentContext);
  const topmost = useStore(openSheets).at(-1) === id;

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    openSheets.set([...openSheets.value, id]);
    return () => {
      element?.close();
      openSheets.set(openSheets.value.filter((other) => other !== id));
    };
  }, [id]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does what a click on the backdrop does.
    <dialog
      ref={dialog}
      class={classes("sheet", props.class)}
      aria-labelledby={id}
      onClose={props.onClose}
      onClick={(event) => event.target === dialog.current && props.onClose()}
    >
      <div class="sheet-head">
        <h2 id={id}>{props.title}</h2>
        <IconButton icon="close" label={t("Close")} onClick={props.onClose} />
      </div>
      {topmost && urgent}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="sheet-body" tabIndex={0}>
        {props.children}
      </div>
      {props.actions && <div class="sheet-actions">{props.actions}</div>}
    </dialog>
  );
}

/** A sheet that ends in Cancel, and the button that goes ahead. */
export function ConfirmSheet(props: {
  title: string;
  verb: string;
  disabled?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children: ComponentChildren;
}) {
  return (
    <Sheet
      title={props.title}
      onClose={props.onClose}
      actions={
        <>
          <Button onClick={props.onClose}>{t("Cancel")}</Button>
          <Button tone="primary" disabled={props.disabled} onClick={props.onConfirm}>
            {props.verb}
          </Button>
        </>
      }
    >
      {props.children}
    </Sheet>
  );
}
