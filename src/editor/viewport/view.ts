import type { HudStage, Point, Rect, Size } from '../../index.js';
import { clamp, minus, plus } from '../geometry/plane.js';
import { sizeOf } from './screens.js';

const [LEAST_ZOOM, MOST_ZOOM] = [0.05, 16];
const ZOOM_STOPS = [0.05, 0.1, 0.25, 0.33, 0.5, 0.67, 1, 1.5, 2, 3, 4, 6, 8, 12, 16];
/** The largest canvas that every browser makes, in device pixels. */
export const MOST_PIXELS = 4096 * 4096;
/** Room for the handles round a screen that is fitted, in CSS pixels. */
const MARGIN = 32;
/** This much of the screen always stays in sight. */
const FOOTHOLD = 48;
const FALLBACK_SCREEN = { width: 1280, height: 720 };

/** Which screen the stage stands for, and how that is panned and zoomed in the viewport. */
export class View {
  #screen = '';
  #room: Size = { width: 0, height: 0 };
  /** Until the user pans or zooms there is none, and the screen fits the room. */
  #chosen: { zoom: number; corner: Point } | undefined;

  constructor(
    private readonly stage: HudStage,
    private readonly onChange: () => void,
  ) {}

  /** One of `SCREENS`. */
  get screen(): string {
    return this.#screen;
  }

  set screen(screen: string) {
    this.#screen = screen;
    this.fit();
  }

  /** The viewport's own size. */
  set room(room: Size) {
    this.#room = room;
    this.#changed();
  }

  get screenSize(): Size {
    return sizeOf(this.#screen) ?? sizeOf(this.stage.resolution) ?? FALLBACK_SCREEN;
  }

  /** CSS pixels for each pixel of the screen. */
  get zoom(): number {
    return this.#place.zoom;
  }

  /** Where the screen lies in the viewport. */
  get box(): Rect {
    const { zoom, corner } = this.#place;
    const { width, height } = this.screenSize;
    return { ...corner, width: width * zoom, height: height * zoom };
  }

  get #place(): { zoom: number; corner: Point } {
    return this.#chosen ?? this.#framing({ x: 0, y: 0, ...this.screenSize }, MOST_ZOOM);
  }

  fit(): void {
    this.#chosen = undefined;
    this.#changed();
  }

  /** Gives the way back to this pan and zoom, which hold only for this screen. */
  bookmark(): () => void {
    const [screen, chosen] = [this.#screen, this.#chosen];
    return () => {
      if (screen !== this.#screen || !chosen) this.fit();
      else this.#moveTo(chosen.zoom, chosen.corner);
    };
  }

  /** Fills the room with what now shows in a part of it. */
  frame(area: Rect): void {
    const { zoom, corner } = this.#place;
    const { x, y } = minus(area, corner);
    const part = { x: x / zoom, y: y / zoom, width: area.width / zoom, height: area.height / zoom };
    this.#chosen = this.#framing(part, 4);
    this.#changed();
  }

  panBy(step: Point): void {
    this.#moveTo(this.zoom, plus(this.#place.corner, step));
  }

  /** Keeps one point of the viewport still: its middle, unless another is given. */
  zoomTo(wanted: number, still = { x: this.#room.width / 2, y: this.#room.height / 2 }): void {
    const { zoom, corner } = this.#place;
    const next = clamp(wanted, LEAST_ZOOM, MOST_ZOOM);
    this.#moveTo(next, plus(still, minus(corner, still), next / zoom));
  }

  zoomIn(): void {
    this.zoomTo(ZOOM_STOPS.find((stop) => stop > this.zoom * 1.01) ?? MOST_ZOOM);
  }

  zoomOut(): void {
    this.zoomTo(ZOOM_STOPS.findLast((stop) => stop < this.zoom / 1.01) ?? LEAST_ZOOM);
  }

  /**
   * The stage is as large as it shows, so that it draws sharply. Past the largest canvas, each of
   * its pixels is shown as a whole number of the display's.
   */
  apply(): void {
    const { x, y, width, height } = this.box;
    const ratio = devicePixelRatio;
    const excess = Math.ceil(Math.sqrt((width * height * ratio ** 2) / MOST_PIXELS));
    // `integer` chooses its scale by device pixels, so it must have those of the screen.
    const stretch = this.stage.fit === 'integer' ? this.zoom * ratio : Math.max(1, excess);
    const onPixel = (length: number): string => `${Math.round(length * ratio) / ratio}px`;
    Object.assign(this.stage.style, {
      left: onPixel(x),
      top: onPixel(y),
      width: `${width / stretch}px`,
      height: `${height / stretch}px`,
      scale: stretch === 1 ? '' : String(stretch),
      imageRendering: stretch > 1 ? 'pixelated' : '',
    });
  }

  #framing(part: Rect, mostZoom: number): { zoom: number; corner: Point } {
    const { width, height } = this.#room;
    const fitting = Math.min(
      (width - 2 * MARGIN) / part.width,
      (height - 2 * MARGIN) / part.height,
    );
    const zoom = clamp(fitting || 0, LEAST_ZOOM, mostZoom);
    const middle = { x: part.x + part.width / 2, y: part.y + part.height / 2 };
    return { zoom, corner: plus({ x: width / 2, y: height / 2 }, middle, -zoom) };
  }

  #moveTo(zoom: number, { x, y }: Point): void {
    const inSight = (start: number, side: keyof Size): number =>
      clamp(start, FOOTHOLD - this.screenSize[side] * zoom, this.#room[side] - FOOTHOLD);
    this.#chosen = { zoom, corner: { x: inSight(x, 'width'), y: inSight(y, 'height') } };
    this.#changed();
  }

  #changed(): void {
    this.apply();
    this.onChange();
  }
}
