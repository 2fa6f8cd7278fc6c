import { handsOn } from './hands.js';
import { mountEditor, settle } from './support.js';

export const BOX =
  '<hud-panel id="box" x="100" y="100" width="50" height="50" background="red"></hud-panel>';
export const scene = (...lines) =>
  `<hud-scene>\n${lines.map((line) => `  ${line}\n`).join('')}</hud-scene>\n`;
export const clip = (track, ...keys) => [
  '<hud-clip id="slide">',
  `  <hud-track ${track}>`,
  ...keys.map((key) => `    <hud-key ${key}></hud-key>`),
  '  </hud-track>',
  '</hud-clip>',
];
export const slide = (...keys) => scene(BOX, ...clip('target="box" property="x"', ...keys));
export const SLIDE = slide('at="0" value="100"', 'at="400" value="300"', 'at="800" value="200"');

export async function openTimeline(source, properties) {
  const mounted = await mountEditor(source, properties);
  const { editor, session, node } = mounted;
  const hands = handsOn(editor, 'hud-editor-timeline');
  await hands.click('Open the timeline');
  return {
    ...mounted,
    ...hands,
    seek: (time) => hands.fill('Playhead time', String(time)),
    /** As the viewport and the inspector do. */
    async pose(id, changes) {
      session.write('Pose', new Map([[node(id).key, changes]]));
      await settle(editor);
    },
  };
}
