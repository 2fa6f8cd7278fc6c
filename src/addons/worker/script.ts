// The classic script is both the add-on and its own worker, so that there is one file to copy. Each
// half is imported late, because the page's half needs the global `Hudlit` as soon as it runs.

if (typeof document === 'undefined') {
  void import('./thread/main.js');
} else {
  const url = (document.currentScript as HTMLScriptElement | null)?.src;
  void import('./page/install.js').then(({ install, setWorkerUrl }) => {
    Object.assign((globalThis as unknown as { Hudlit: object }).Hudlit, { setWorkerUrl });
    install(() => {
      if (!url) throw new Error('The add-on was not loaded by a classic <script src>.');
      return new Worker(url);
    });
  });
}

export {};
