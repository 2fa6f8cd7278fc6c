const MAX_MESSAGES = 8;

const STYLE = {
  position: 'fixed',
  inset: 'auto 12px 12px',
  width: 'auto',
  margin: '0',
  padding: '12px 16px',
  border: '0',
  'border-left': '4px solid #ff6369',
  'border-radius': '6px',
  background: '#1c1416',
  color: '#ffe9ea',
  font: '14px/1.5 ui-monospace, monospace',
  'white-space': 'pre-wrap',
  'overflow-wrap': 'anywhere',
  // The scene that was kept can still be played.
  'pointer-events': 'none',
};

const problems = new Map<string, string>();
let notice: HTMLElement | undefined;

/** Shows what is wrong with a file, over the page, until it is called with no messages for it. */
export function showProblems(file: string, title: string, messages: readonly string[]): void {
  const lines = [...new Set(messages)].slice(0, MAX_MESSAGES).map((message) => `• ${message}`);
  if (lines.length > 0) problems.set(file, [title, ...lines].join('\n'));
  else problems.delete(file);
  notice?.remove();
  if (problems.size === 0) return;
  notice = document.createElement('div');
  notice.role = 'alert';
  notice.textContent = [...problems.values()].join('\n\n');
  for (const [name, value] of Object.entries(STYLE)) notice.style.setProperty(name, value);
  // As a popover it is over a game in full screen too.
  notice.popover = 'manual';
  document.body.append(notice);
  notice.showPopover();
}
