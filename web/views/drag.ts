import { type SVGTemplateResult, svg } from "lit";

/** A handle in a plot that slides along one axis. */
export interface Handle {
  label: string;
  axis: "x" | "y";
  value: number;
  valueText: string;
  /** The least and the greatest value, and where they are on the axis. */
  domain: [number, number];
  range: [number, number];
  /** Where the handle is on the other axis. */
  across: number;
  /** Values snap to multiples of this. An arrow key moves one step, and a page key ten. */
  step: number;
  /** A class, such as "prior" for its colour. */
  look?: string;
  onMove: (value: number) => void;
}

/**
 * Where each held handle and its pointer were when it was grabbed. Measuring from there keeps a
 * drag steady while the page above the plot grows and shrinks.
 */
const grips = new WeakMap<Element, { along: number; pointer: number; scale: number }>();

const carry = (value: number, [a, b]: [number, number], [c, d]: [number, number]) =>
  c + ((value - a) / (b - a)) * (d - c);

function valueForKey(key: string, { value, step, domain }: Handle): number | undefined {
  return {
    ArrowRight: value + step,
    ArrowUp: value + step,
    ArrowLeft: value - step,
    ArrowDown: value - step,
    PageUp: value + 10 * step,
    PageDown: value - 10 * step,
    Home: domain[0],
    End: domain[1],
  }[key];
}

/** A slider for an SVG, moved by mouse, finger or keys. Its styles are in drag.css. */
export function dragHandle(handle: Handle): SVGTemplateResult {
  const { axis, across, domain, range, step } = handle;
  const along = carry(handle.value, domain, range);
  const moveTo = (value: number) =>
    handle.onMove(Math.min(Math.max(Math.round(value / step) * step, domain[0]), domain[1]));
  const grab = (event: PointerEvent) => {
    const element = event.currentTarget as SVGElement;
    element.setPointerCapture(event.pointerId);
    const scale = element.ownerSVGElement?.getScreenCTM()?.a ?? 1;
    grips.set(element, { along, pointer: event[axis], scale });
  };
  const drag = (event: PointerEvent) => {
    const grip = grips.get(event.currentTarget as Element);
    if (!grip) return;
    moveTo(carry(grip.along + (event[axis] - grip.pointer) / grip.scale, range, domain));
  };
  const press = (event: KeyboardEvent) => {
    const value = valueForKey(event.key, handle);
    if (value === undefined) return;
    event.preventDefault();
    moveTo(value);
  };
  // Browsers ignore touch-action inside an SVG, and the rest of the plot should still scroll.
  const holdPageStill = { handleEvent: (event: Event) => event.preventDefault(), passive: false };
  return svg`<g
    class="handle along-${axis} ${handle.look ?? ""}"
    transform="translate(${axis === "x" ? `${along} ${across}` : `${across} ${along}`})"
    role="slider"
    tabindex="0"
    aria-label=${handle.label}
    aria-orientation=${axis === "x" ? "horizontal" : "vertical"}
    aria-valuemin=${domain[0]}
    aria-valuemax=${domain[1]}
    aria-valuenow=${handle.value}
    aria-valuetext=${handle.valueText}
    @touchstart=${holdPageStill}
    @pointerdown=${grab}
    @pointermove=${drag}
    @lostpointercapture=${(event: Event) => grips.delete(event.currentTarget as Element)}
    @keydown=${press}
  ><circle class="reach" r="13"></circle><circle class="knob" r="5.5"></circle></g>`;
}
