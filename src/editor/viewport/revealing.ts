import { HudScrollView, HudTab, HudTabs, HudWidget, type Point } from '../../index.js';
import { covers, measure, type Measured, outlineOf } from '../geometry/placed.js';
import { AXES, boxAround, clamp, contains } from '../geometry/plane.js';

/** Each page of some tabs, with the header that shows it. */
function pagesOf(tabs: HudTabs): { tab: HudTab; header: HudWidget }[] {
  const headers = [...(tabs.shadowRoot?.querySelectorAll<HudWidget>('[role=tab]') ?? [])];
  const own = [...tabs.querySelectorAll('hud-tab')].filter(
    (tab) => tab.closest('hud-tabs') === tabs,
  );
  const headed = own.length === headers.length ? own : own.filter((tab) => !tab.current('hidden'));
  return headed.flatMap((tab, index) => (headers[index] ? [{ tab, header: headers[index] }] : []));
}

/** The tab whose header is at a point of the scene, if a widget has one there. */
export function tabAt(widget: HudWidget, point: Point): HudTab | undefined {
  if (!(widget instanceof HudTabs)) return undefined;
  return pagesOf(widget).find(({ header }) => {
    const measured = measure(header);
    return measured?.shown && contains(measured.clip, point) && covers(measured, point);
  })?.tab;
}

function showPage(tab: HudTab): void {
  const tabs = tab.closest('hud-tabs');
  if (tabs)
    pagesOf(tabs)
      .find((page) => page.tab === tab)
      ?.header.click();
}

/** Scrolls as little as it can, and not at all for what shows in part. */
function scrollTo(view: HudScrollView, inner: Measured): void {
  const { matrix, bounds } = measure(view)!;
  const box = boxAround(outlineOf(inner, matrix.inverse()));
  for (const { position, size } of AXES) {
    const [start, end] = [box[position], box[position] + box[size]];
    if (!(end <= 0 || start >= bounds[size])) continue;
    const step = clamp(0, Math.min(start, end - bounds[size]), start);
    view[position === 'x' ? 'scrollX' : 'scrollY'] += step;
  }
}

/** Turns the preview's tabs and scrolls its views until a widget shows. The file hears nothing of it. */
export function reveal(element: Element | undefined): void {
  if (!(element instanceof HudWidget)) return;
  const chain: HudWidget[] = [];
  for (let link = measure(element); link; link = measure(link.parent)) chain.push(link.widget);
  for (const widget of chain.toReversed())
    if (widget instanceof HudTab && !measure(widget)?.shown) showPage(widget);
  if (!measure(element)?.shown) return;
  for (const widget of chain.slice(1))
    if (widget instanceof HudScrollView) scrollTo(widget, measure(element)!);
}
