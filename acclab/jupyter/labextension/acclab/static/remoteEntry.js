// JupyterLab loads an extension as a container with `init` and `get`. This one hands over plain
// modules, so that there is nothing to build.
(() => {
  const here = document.currentScript.src;
  let shared;
  const library = async (name) => (await Object.values(shared[name])[0].get())();
  (window._JUPYTERLAB ??= {}).acclab = {
    init(scope) {
      shared = scope;
    },
    async get() {
      const { plugin } = await import(new URL("plugin.js", here));
      const isSite = "@jupyterlite/services" in shared;
      const plugins = [await plugin(library, isSite)];
      if (isSite) {
        const { keeping } = await import(new URL("site/keeping.js", here));
        const { starting } = await import(new URL("site/starting.js", here));
        const { narrow } = await import(new URL("site/narrow.js", here));
        plugins.push(await keeping(library), await starting(library), narrow);
      }
      return () => ({ __esModule: true, default: plugins });
    },
  };
})();
