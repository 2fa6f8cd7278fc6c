// How each kind of device makes each move of the journey in showcase.test.mjs.
import { Keyboard, Mouse, Pad } from './devices.mjs';

export function pointerMoves(game) {
  const mouse = new Mouse(game);
  const { page } = game;
  const find = game.find.bind(game);
  const stepper = (name) => mouse.click(find('spinbutton', name), { across: 0.95 });
  const flareBinder = () => page.locator('hud-key-binder[device="keyboard"]').nth(1);

  return {
    openOptions: () => mouse.button('Options'),
    chooseNextSkin: () => stepper('Skin'),
    revert: () => mouse.button('Revert'),
    async chooseJapaneseParchmentAndLarger() {
      await mouse.click(find('combobox', 'Language'));
      await mouse.click(find('option', '日本語'));
      await stepper('Skin');
      await mouse.click(find('slider', 'UI scale'), { across: 0.5 });
    },
    apply: () => mouse.button('Apply'),
    async returnToEnglish() {
      await mouse.click(find('combobox', '言語'));
      await mouse.click(find('option', 'English'));
      await mouse.button('適用');
    },
    async chooseGrim() {
      await mouse.click(find('tab', 'Game'));
      await stepper('Difficulty');
    },
    // A mouse has nothing to bind, so it can only start the wait and call it off.
    async startRebindingFlare() {
      await mouse.click(find('tab', 'Controls'));
      await mouse.click(flareBinder(), { across: 0.2 });
    },
    endRebinding: () => mouse.click(flareBinder(), { across: 0.2 }),
    async applyAndLeaveOptions() {
      await mouse.button('Apply');
      await mouse.button('Back');
    },

    openServers: () => mouse.button('Servers'),
    sortByPing: () => mouse.click(find('columnheader', 'Ping')),
    async joinFirstServer() {
      await mouse.click(page.locator('#servers [aria-rowindex="2"]'));
      await mouse.button('Join');
    },
    leaveSelect: () => mouse.button('Back'),
    leaveServers: () => mouse.button('Back'),

    play: () => mouse.button('Play'),
    async pickBadgerAndHare() {
      await mouse.button(/Brannock/);
      await mouse.button(/Tansy/);
    },
    begin: () => mouse.button('Begin'),
    async walkRight(durationMs) {
      await page.mouse.click(760, 344);
      await game.pass(durationMs);
    },

    talk: () => mouse.button('Talk'),
    skip: () => mouse.button('Skip'),
    askForGift: () => mouse.button('Can you spare anything?'),
    sayFarewell: () => mouse.button('Farewell'),

    openBag: () => mouse.button('Bag'),
    inspectStaff: () => mouse.point(find('img', 'Dusk staff')),
    dragStaffToWeapon: () => mouse.drag(find('img', 'Dusk staff'), find('group', 'Weapon')),
    async equipMailByMenu() {
      await mouse.click(find('img', 'Beacon mail'), { button: 'right' });
      await mouse.click(find('menuitem', 'Equip'));
    },
    close: () => mouse.button('Close'),

    openChat: () => mouse.button('Chat'),
    async chat() {
      await mouse.button('Thanks');
      return 'Thanks';
    },

    castFlare: () => mouse.button('Flare'),
    pause: () => mouse.button('Pause'),
    resume: () => mouse.button('Resume'),
    retry: () => mouse.button('Try again'),
    quit: () => mouse.button('Quit to title'),
  };
}

/** Keys and pads take the same way through the menus. */
function focusMoves(device) {
  const press = (actions) => () => device.press(actions);
  return {
    openOptions: press('up accept'),
    chooseNextSkin: press('down down right'),
    revert: press('down down down accept'),
    chooseJapaneseParchmentAndLarger: press(
      'up up up up accept down down accept down right down right',
    ),
    apply: press('down down right accept'),
    returnToEnglish: press('up up up up accept up up accept down down down down right accept'),
    chooseGrim: press('tab-next up up up up right'),
    endRebinding: press('spare'),
    applyAndLeaveOptions: press('tab-next down right accept cancel'),

    openServers: press('up accept'),
    sortByPing: press('up right right right accept'),
    joinFirstServer: press('down accept'),
    leaveSelect: press('cancel'),
    leaveServers: press('cancel'),

    play: press('up accept'),
    pickBadgerAndHare: press('right right accept right accept'),
    begin: press('down accept'),
    walkRight: (durationMs) => device.walkRight(durationMs),

    talk: press('talk'),
    skip: press('accept'),
    askForGift: press('down accept'),
    sayFarewell: press('down accept'),

    openBag: press('bag'),
    inspectStaff: press('right left'),
    dragStaffToWeapon: press('grab left left left accept'),
    equipMailByMenu: press('right right right right right context accept'),
    close: press('cancel'),
    openChat: press('chat'),

    castFlare: press('spare'),
    pause: press('pause'),
    resume: press('accept'),
    retry: press('accept'),
    quit: press('up accept'),
  };
}

export function keyboardMoves(game) {
  const keyboard = new Keyboard(game);
  return {
    ...focusMoves(keyboard),
    flareBinding: { keyboard: ['KeyZ'] },
    startRebindingFlare: () => keyboard.press('tab-next down accept'),
    async chat() {
      const message = '<Styles:title>pity';
      await keyboard.type(`${message}\n`);
      return message;
    },
  };
}

export function padMoves(game) {
  const pad = new Pad(game);
  return {
    ...focusMoves(pad),
    flareBinding: { gamepad: ['button:7'] },
    startRebindingFlare: () => pad.press('tab-next down right accept'),
    async chat() {
      await pad.press('up accept');
      return 'Follow me';
    },
  };
}
