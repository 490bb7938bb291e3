// The page's side of the kernel's files, which JupyterLite keeps in the browser's storage.
// The kernel's side is acclab/jupyter/drive.py.
const LOCK = /(^|\/)\.[^/]+\.lock$/; // as `locked` in acclab/files/writing.py names them
const ABANDONED_AFTER = 10_000;
const WORKER_WAIT = 10_000;
const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

// Whether a kernel that starts from now on will reach the storage. It does so through a service
// worker, and JupyterLite does not wait for that to be installed.
export async function kernelsCanWrite(manager) {
  if (crossOriginIsolated) return true;
  if (!navigator.serviceWorker) return false;
  async function installed() {
    await manager.ready;
    while ((await navigator.serviceWorker.getRegistration())?.active?.state !== "activated") await sleep(20);
    return true;
  }
  return Promise.race([installed(), sleep(WORKER_WAIT)]).catch(() => false);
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
