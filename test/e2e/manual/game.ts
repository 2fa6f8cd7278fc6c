// The reader's game: each export is a name that a script in the manual may use without declaring it.
import { Part } from 'hudlit';
import { Bus } from 'hudlit/bus';

export { DataProvider, HudImage, HudWidget, Part } from 'hudlit';

export const stage = document.querySelector('hud-stage')!;
export const gameCanvas = document.body.appendChild(document.createElement('canvas'));
export const bus = new Bus();
export const inbox = bus.inbox();

export const game = { press: (code: string) => code };
export const world = { tiles: new Uint8Array(64 * 64).map((_, index) => (index >> 9) % 3) };
export const player = { x: 20, y: 30 };
export const hero = { health: 80, weapon: { ammo: 6 }, bag: ['rope'], walk: (way: number) => way };
export const telemetry = { send: (code: string, message: string) => code + message };

export function startGame(): void {}
export function deleteSave(): void {}
export function playSound(): void {}
export function updateGame(deltaMs: number): void {}
export function send(message: FormDataEntryValue | null): void {}
export function equip(item: unknown): void {}
export function swap(from: number | undefined, to: number | undefined): void {}
export async function saveGame(slot: unknown): Promise<void> {}

export const castRayAtScreen = (x: number, y: number) => ({ u: x, v: y });
export const isAnythingInFront = (x: number, y: number) => x + y < 0;
export const placeOnCanvas = (enemy: unknown) => ({ x: 0.5, y: 0.5, depth: 1 });
export function upload(source: TexImageSource): void {}

export class Profile extends Part {
  picture = 'hero.png';
  override begin(): void {
    this.reach('loaded');
  }
}
export class Body extends Part {}
export class Footsteps extends Part {}
export class Tracks extends Part {}
export class Blink extends Part {}
