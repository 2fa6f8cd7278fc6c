import { Bus } from '../../src/addons/bus/index.js';

const bus = new Bus();
bus.inbox({ auto: true }).subscribe('double', (number) => bus.publish('doubled', 2 * number));
bus.link(self);
