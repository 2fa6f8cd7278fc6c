import { resetGpu } from './gpu-reset.js';
import '../../src/addons/worker/thread/main.js';

const channel = new BroadcastChannel('gpu');
channel.onmessage = ({ data }) => channel.postMessage(resetGpu(data));
