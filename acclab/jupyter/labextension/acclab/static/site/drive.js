// The page's side of the kernel's files, which JupyterLite keeps in the browser's storage.
// The kernel's side is acclab/jupyter/drive.py.
const LOCK = /(^|\/)\.[^/]+\.lock$/; // as `locked` in acclab/driver/saving.py names them
const ABANDONED_AFTER = 10_000;
const WORKER_WAIT = 30_000;
const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

// Has each kernel wait for the service worker, through which it reaches the storage, and tells
// whether there is one. JupyterLite does not wait for it on a first visit, and any other JupyterLite
// site on the same host may unregister it.
export async function startKernelsAfterWorker(kernels, manager) {
  if (crossOriginIsolated || !navigator.serviceWorker) return crossOriginIsolated;
  const script = manager.ready.then(async () => {
    const { active, waiting, installing } = await navigator.serviceWorker.getRegistration();
    return (active ?? waiting ?? installing).scriptURL;
  });
  async function install() {
    const registration = await navigator.serviceWorker.register(await script);
    while (registration.active?.state !== "activated") await sleep(20);
    return true;
  }
  const installed = () => Promise.race([install(), sleep(WORKER_WAIT)]).catch(() => false);
  const start = kernels.startNew.bind(kernels);
  kernels.startNew = (options) => installed().then(() => start(options));
  return installed();
}

// Making a folder is not atomic in this storage, so a lock's folder stands for a lock of the browser's.
function locks(site) {
  const releases = new Map();
  const take = (path) =>
    new Promise((taken) =>
      navigator.locks.request(site + path, () => {
        const released = new Promise((release) => releases.set(path, release));
        taken(null);
        return Promise.race([released, sleep(ABANDONED_AFTER)]);
      }),
    );
  return { mknod: take, readdir: () => [], rmdir: (path) => releases.get(path)?.() ?? null };
}

// JupyterLite does not answer a request that fails, and so the kernel would wait for ever.
export function answerEveryRequest(Processor, site) {
  const process = Processor.prototype.processDriveRequest;
  const onLock = locks(site);
  Processor.prototype.processDriveRequest = async function (request) {
    const { method, path } = request;
    if (LOCK.test(path) && method in onLock) return onLock[method](path);
    try {
      return await process.call(this, request);
    } catch (error) {
      if (method === "readdir") return [];
      const missing = error.response?.status === 404 || /not exist|not find/.test(error.message);
      return { errno: missing ? "ENOENT" : error.name === "QuotaExceededError" ? "ENOSPC" : "EIO" };
    }
  };
}

// JupyterLab asks before a rename replaces a file, but only if it is told of the conflict.
// A kernel's paths start with a slash, and so its renames replace, as they should.
export function reportRenameConflicts(contents, storage) {
  const rename = contents.rename.bind(contents);
  contents.rename = async (path, newPath) => {
    if (!(await storage.getItem(newPath))) return rename(path, newPath);
    throw Object.assign(new Error(`${newPath} already exists`), { response: { status: 409 } });
  };
}
