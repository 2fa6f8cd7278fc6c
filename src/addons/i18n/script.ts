import { HudStrings } from './index.js';

Object.assign((globalThis as unknown as { Hudlit: object }).Hudlit, { HudStrings });
