import { needs } from './capabilities.js';
import { sendCommand } from './command.js';

export interface AccessibilityNode {
  /** An ARIA role, or one of Chromium's own, such as `StaticText`. */
  role: string;
  name: string;
  value?: string | number;
  /** States under Chromium's names: `focused`, `disabled`, `checked`, `valuemax` and so on. */
  [state: string]: string | number | boolean | undefined;
}

/** What the browser tells assistive technology: its unignored nodes, flat and in reading order. */
export async function accessibilityTree(): Promise<AccessibilityNode[]> {
  await needs('the accessibility tree');
  return (await sendCommand('accessibility-tree')) as AccessibilityNode[];
}
