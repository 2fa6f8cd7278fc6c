const DEFAULT_VIEWPORT = { width: 1280, height: 720, deviceScaleFactor: 1 };

/** What the drivers of all browsers share. */
export class Driver {
  async resetInput() {
    await this.touchscreen?.cancel();
    await this.mouse.reset();
    await this.keyboard.reset();
  }

  async restoreDefaults() {
    await this.changeViewport(DEFAULT_VIEWPORT);
  }

  async setPixelRatio(deviceScaleFactor) {
    await this.changeViewport({ deviceScaleFactor });
  }
}
