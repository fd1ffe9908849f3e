const TIMEOUT_MS = 8000;
export const RETRY_MS = 1000;

/** The table names its routes from its own root, which behind a proxy may be a sub-path. */
export function tableUrl(path: string): string {
  return new URL(`.${path}`, location.href).href;
}

const loaded = new Map<string, Promise<unknown>>();

/** Loads each path once, unless that fails. */
export function once<T>(path: string, load: (path: string) => Promise<T>): Promise<T> {
  if (!loaded.has(path)) {
    const loading = load(path);
    loaded.set(path, loading);
    loading.catch(() => loaded.delete(path));
  }
  return loaded.get(path) as Promise<T>;
}

export function fetchOnce<T>(path: string): Promise<T> {
  return once(path, fetchJson<T>);
}

/** Rejects on an error status and on silence, which lost Wi-Fi often is. */
export async function fetchJson<T>(path: string): Promise<T> {
  const control = new AbortController();
  const timer = setTimeout(() => control.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(tableUrl(path), { signal: control.signal });
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}

export function linkStylesheet(href: string): Promise<unknown> {
  const link = () =>
    new Promise((onload, onerror) => {
      const element = document.createElement("link");
      document.head.append(Object.assign(element, { rel: "stylesheet", href, onload, onerror }));
    });
  return once(href, link);
}

/** Calls `load` until it succeeds, and hands on what it brought. Returns the way to give up. */
export function keepTrying<T>(load: () => Promise<T>, onLoaded: (value: T) => void): () => void {
  let wanted = true;
  const attempt = () =>
    load().then(
      (value) => wanted && onLoaded(value),
      () => setTimeout(() => wanted && attempt(), RETRY_MS),
    );
  void attempt();
  return () => {
    wanted = false;
  };
}
