import { useMemo } from "preact/hooks";
import { lazy, type Pending } from "./lazy";

const QUIET_MODULES = 3;

/** Most phones never show one, so the encoder is fetched for those that do. */
export const QrCode = lazy(async () => {
  const { encode } = await import("./qr-encoder");
  return function Drawn({ text, label }: { text: string; label: string }) {
    const { size, path } = useMemo(() => {
      const { size, data } = encode(text, { ecc: "L", border: QUIET_MODULES });
      const squares = data.flatMap((row, y) =>
        row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
      );
      return { size, path: squares.join("") };
    }, [text]);
    return (
      <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
        <rect width={size} height={size} fill="#fff" />
        <path d={path} fill="#000" shape-rendering="crispEdges" />
      </svg>
    );
  };
}, Blank);

function Blank({ busy, children }: Pending) {
  return busy ? (
    <svg class="qr" viewBox="0 0 1 1" data-busy aria-hidden="true" />
  ) : (
    <div>{children}</div>
  );
}
