import { HudEditor } from './index.js';

Object.assign((globalThis as unknown as { Hudlit: object }).Hudlit, { HudEditor });
