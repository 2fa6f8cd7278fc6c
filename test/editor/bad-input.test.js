import { expect } from 'chai';
import { abridge, judgeErrors, ROUTES, TAGS, watchPage } from '../bad-input/sweep.js';
import { cleanUpAfterEach, listen, RED } from '../support/scenario.js';
import { pixelAt } from '../../src/addons/testing/index.js';
import { mountEditor, settle } from './support.js';

const SOURCE =
  '<hud-scene><hud-panel width="100%" height="100%" background="red"></hud-panel></hud-scene>';

describe('a bad value in an attribute of the editor', function () {
  this.timeout(60_000);
  cleanUpAfterEach();

  for (const attribute of TAGS.get('hud-editor')) {
    it(`does no lasting harm in ${attribute.name}`, async () => {
      const { editor, preview } = await mountEditor(SOURCE);
      const [faults, errors] = [[], []];
      let doing;
      const note = (fault) => faults.push(`${abridge(doing)}: ${fault}`);
      listen(editor, 'hud-error', ({ error }) => errors.push(error));
      const stopWatching = watchPage(note);
      try {
        for (doing of ROUTES.attribute.values) {
          const mend = ROUTES.attribute.give(editor, attribute, doing);
          await settle(editor);
          judgeErrors(errors.splice(0), ['hud-editor', 'hud-stage'], attribute.name, doing).forEach(
            note,
          );
          mend();
          await settle(editor);
        }
      } finally {
        stopWatching();
      }
      expect(faults).to.eql([]);
      expect(editor.source).to.equal(SOURCE);
      const { width, height } = preview.stage.canvas;
      expect(await pixelAt(preview.stage, width / 2, height / 2)).to.eql(RED);
    });
  }
});
