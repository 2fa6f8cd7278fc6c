import { flatContains } from '../../browser/dom.js';
import { KEYBOARD } from '../../core/input/held-input.js';
import { CORE } from '../base/declarations.js';
import type { HudWidget } from '../base/hud-widget.js';
import { widgetCoreOf } from '../base/widget-core.js';
import type { HudTab } from '../tab/hud-tab.js';
import type { TabSet } from './tab-set.js';

const REACHABLE = 'data-reachable';

/**
 * Brings forward the page of a control that is reported invalid. A mere check fires `invalid` too,
 * and only a report goes on to focus the control. So its page's unseen box can take focus until the
 * script has ended, and the page is chosen if that happens.
 */
export function showReportedPages(
  tabs: HudWidget,
  set: TabSet,
  choose: (tab: HudTab, player: number) => void,
): void {
  const onInvalid = ({ target }: Event): void => {
    const { stage } = tabs[CORE].scope;
    const tab = set.usable.find((page) => flatContains(page, target as Element));
    if (!stage || !tab?.hasAttribute('data-away') || tab.hasAttribute(REACHABLE)) return;
    const onFocus = (event: Event): void => {
      const path = event.composedPath();
      if (!path.includes(tab)) return;
      choose(tab, stage.input.devices.held.playerOf(KEYBOARD));
      // Hiding the last page has sent focus elsewhere.
      stage.input.focus(widgetCoreOf(path.find(widgetCoreOf))!.node);
    };
    tab.toggleAttribute(REACHABLE, true);
    // `focus` comes before `focusin`, where the stage would turn away a widget that is hidden.
    tabs.addEventListener('focus', onFocus, true);
    setTimeout(() => {
      tab.removeAttribute(REACHABLE);
      tabs.removeEventListener('focus', onFocus, true);
    });
  };
  tabs.addEventListener('invalid', onInvalid, true);
}
